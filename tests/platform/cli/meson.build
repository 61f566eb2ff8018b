# For the tests that run the program itself.
program_test_environment = {
  'UPRIGHT': upright.full_path(),
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
}

parts = ['commands', 'contest', 'logo', 'loop', 'report', 'storage', 'takings', 'time', 'version_1']
parts += ['update']
foreach part : parts
  test(
    'platform-cli-' + part,
    find_program('python3'),
    args: files('test_' + part + '.py'),
    env: program_test_environment,
    depends: upright,
    timeout: 600,
  )
endforeach
