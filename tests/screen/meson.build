unit_tests += ['screen/modes', 'screen/pacing']

test(
  'screen-uptime',
  executable('screen-uptime', 'test_uptime.c', dependencies: test_dependencies),
  suite: 'long',
  timeout: 600,
)
