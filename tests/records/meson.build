unit_tests += ['records/hours', 'records/records', 'records/replay', 'records/settings']
