gridbomb_fixture = declare_dependency(
  link_with: static_library('gridbomb-fixture', 'fixture.c', dependencies: [game_table, cmocka]),
  dependencies: [game_table, cmocka],
)

parts = ['arcade', 'battle', 'bombs', 'bosses', 'bots', 'creatures', 'enemies', 'journey', 'maze']
parts += ['powers', 'scenes', 'stages', 'view', 'walk', 'words', 'worlds']
foreach part : parts
  name = 'games-gridbomb-' + part
  program = executable(name, 'test_' + part + '.c', dependencies: gridbomb_fixture)
  test(name, program, timeout: 600)
  if part in ['bots', 'maze']
    test(name + '-long', program, env: {'UPRIGHT_LONG': '1'}, suite: 'long', timeout: 7200)
  endif
endforeach
