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

# The games and the template. Only games.c and words.c read the lists, so these two objects take
# the place of the library's and nothing else is built twice.
core_sources = files('../../src/base/words.c', '../../src/games/games.c')
subdir('template')
game_lists += {
  'games': game_lists['games'] + 'GAME(TEMPLATE)',
  'words': game_lists['words'] + '#include "games/template/words.def"',
}
foreach input : game_list_inputs
  configure_file(input: input, output: '@BASENAME@', configuration: game_lists)
endforeach
with_template = declare_dependency(
  link_whole: static_library('with-template', core_sources, dependencies: game_table),
)
upright_with_template = executable(
  'upright-with-template',
  objects: upright.extract_all_objects(recursive: false),
  dependencies: [with_template, platform],
)

contract = executable('games-contract', 'test_contract.c', dependencies: [with_template, game_table, cmocka])
test('games-contract', contract, timeout: 600)
test('games-contract-long', contract, env: {'UPRIGHT_LONG': '1'}, suite: 'long', timeout: 3600)

foreach part, program : {'replays': upright, 'template': upright_with_template}
  test(
    'games-' + part,
    find_program('python3'),
    args: files('test_' + part + '.py'),
    env: {
      'UPRIGHT': program.full_path(),
      'PYTHONPATH': meson.project_source_root() / 'tests/platform/cli',
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    depends: program,
    timeout: 600,
  )
endforeach

subdir('gridbomb')
subdir('asteroid-run')
