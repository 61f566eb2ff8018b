unit_tests += ['service/entry', 'service/pages', 'service/walk']
