unit_tests += ['core/price', 'core/schedule']
