unit_tests += [
  'cabinet/attract',
  'cabinet/lettering',
  'cabinet/light',
  'cabinet/money',
  'cabinet/play',
  'cabinet/rivals',
  'cabinet/scores',
  'cabinet/touch',
  'cabinet/vandal',
]
long_tests += ['cabinet/light', 'cabinet/vandal']
