unit_tests += ['platform/input/leds']

test(
  'platform-input-reader',
  executable(
    'platform-input-reader',
    'fake_kernel.c',
    'fake_udev.c',
    'test_reader.c',
    dependencies: test_dependencies,
  ),
  timeout: 600,
)

foreach name : ['coins', 'devices', 'pad_file']
  test(
    'platform-input-' + name,
    find_program('python3'),
    args: files('test_' + name + '.py'),
    env: program_test_environment,
    depends: upright,
    timeout: 600,
  )
endforeach
