unit_tests += ['platform/logo/logo']
long_tests += ['platform/logo/logo']
