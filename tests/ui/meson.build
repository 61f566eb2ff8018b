unit_tests += ['ui/text']
