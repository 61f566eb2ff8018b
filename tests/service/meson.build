unit_tests += ['service/entry', 'service/pages', 'service/venue', 'service/walk']
