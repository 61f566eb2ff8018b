unit_tests += [
  'cabinet/attract',
  'cabinet/contest',
  'cabinet/hours',
  'cabinet/languages',
  'cabinet/lettering',
  'cabinet/light',
  'cabinet/money',
  'cabinet/play',
  'cabinet/queue',
  'cabinet/rare_words',
  'cabinet/reach',
  'cabinet/rivals',
  'cabinet/scores',
  'cabinet/touch',
  'cabinet/vandal',
]
long_tests += ['cabinet/light', 'cabinet/vandal']
