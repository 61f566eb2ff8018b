# In the menu's order. The folder some-name/ has a meson.build, a words.def and the game SOME_NAME.
games = [
  'gridbomb',
  'asteroid-run',
]

core_sources += files('games.c')
subdir('kit')
game_lists = {'games': '', 'words': ''}
foreach game : games
  subdir(game)
  game_lists += {
    'games': game_lists['games'] + 'GAME(@0@)\n'.format(game.underscorify().to_upper()),
    'words': game_lists['words'] + '#include "games/@0@/words.def"\n'.format(game),
  }
endforeach
game_list_inputs = files('game_list.def.in', 'game_words.def.in')
foreach input : game_list_inputs
  configure_file(input: input, output: '@BASENAME@', configuration: game_lists)
endforeach
core_include = [core_include, include_directories('.')]
