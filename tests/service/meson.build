unit_tests += ['service/entry', 'service/pages', 'service/update', 'service/venue', 'service/walk']
