counted_allocations = declare_dependency(
  sources: files('allocations.c'),
  link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=strdup',
)

peers = [
  dependency('cairo', include_type: 'system', required: false, disabler: true),
  dependency('sdl2', include_type: 'system', required: false, disabler: true),
]
executable(
  'bench-measure',
  files('contest.c', 'dirty.c', 'fill.c', 'main.c', 'peer_cairo.c', 'peer_sdl.c', 'staging.c', 'take.c'),
  include_directories: tests_include,
  dependencies: [platform, peers],
  build_by_default: false,
)
executable(
  'bench-count',
  files('count.c', 'take.c', '../../platform/bench/scene.c'),
  include_directories: [tests_include, '../../platform'],
  c_args: '-D_GNU_SOURCE',
  dependencies: [core, counted_allocations],
  build_by_default: false,
)
shared_module('counter', 'counter_plugin.c', build_by_default: false)
