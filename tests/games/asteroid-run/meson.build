asteroid_arena = declare_dependency(
  link_with: static_library('asteroid-arena', 'arena.c', dependencies: [game_table, cmocka]),
  dependencies: [game_table, cmocka],
)

foreach part : ['arcade', 'audio', 'bots', 'enemies', 'rocks', 'ship', 'versus', 'view', 'waves']
  name = 'games-asteroid-run-' + part
  program = executable(name, 'test_' + part + '.c', dependencies: asteroid_arena)
  test(name, program, timeout: 600)
  if part in ['bots', 'versus', 'view']
    test(name + '-long', program, env: {'UPRIGHT_LONG': '1'}, suite: 'long', timeout: 3600)
  endif
endforeach
