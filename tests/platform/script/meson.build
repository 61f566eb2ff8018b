unit_tests += ['platform/script/reader']

foreach name : ['script', 'safety']
  test(
    'platform-script-' + name,
    find_program('python3'),
    args: files('test_@0@.py'.format(name)),
    env: program_test_environment,
    depends: upright,
    timeout: 600,
  )
endforeach

test(
  'platform-script-uptime',
  find_program('python3'),
  args: files('test_uptime.py'),
  env: program_test_environment,
  depends: upright,
  suite: 'months',
  timeout: 3600,
)
