game_table = declare_dependency(
  link_with: static_library(
    'upright-game-table',
    'table.c',
    include_directories: tests_include,
    dependencies: core,
  ),
  include_directories: tests_include,
  dependencies: core,
)

executable('balance', 'balance.c', dependencies: game_table)
executable('replayer', '../cross/replayer.c', dependencies: game_table)
test(
  'games-contract',
  executable('games-contract', 'test_contract.c', dependencies: [game_table, cmocka]),
  timeout: 600,
)

game_test_environment = {
  'UPRIGHT': upright.full_path(),
  'PYTHONPATH': meson.project_source_root() / 'tests/platform/cli',
  'PYTHONDONTWRITEBYTECODE': '1',
}
test(
  'games-replays',
  find_program('python3'),
  args: files('test_replays.py'),
  env: game_test_environment,
  depends: upright,
  timeout: 600,
)

subdir('gridbomb')
subdir('asteroid-run')
