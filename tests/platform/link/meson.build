# Each starts a Mosquitto. The slower ones are left to `tests/run link`.
# Debian's own Python is the one that has its Jinja.
foreach part, suite : {'faults': 'link-long', 'group': 'link', 'reports': 'link', 'rules': 'link-long'}
  test(
    'platform-link-' + part,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + part + '.py'),
    env: program_test_environment + {'UPRIGHT_LINK': upright_link.full_path()},
    depends: [upright, upright_link],
    suite: suite,
    timeout: 600,
  )
endforeach

test(
  'platform-link-parts',
  executable('parts', 'test_parts.c', 'games.c', dependencies: [test_dependencies, link]),
  suite: 'link',
  timeout: 600,
)
executable('fleet', 'fleet.c', 'games.c', 'members.c', dependencies: link)
