# A program of its own, so that the cabinet never depends on SDL.
sdl = dependency(
  'sdl2',
  version: '>= 2.0.22',
  required: get_option('window'),
  include_type: 'system',
)
if not sdl.found()
  subdir_done()
endif

window_parts = declare_dependency(
  sources: files('sdl_audio.c', 'sdl_input.c', 'sdl_video.c'),
  dependencies: [platform, sdl],
)
executable('upright-window', 'main.c', dependencies: window_parts, install: true)
