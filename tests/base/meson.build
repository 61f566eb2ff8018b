unit_tests += ['base/maths', 'base/words']
