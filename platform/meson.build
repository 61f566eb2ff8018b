platform_include = include_directories('.')
platform_arguments = ['-D_GNU_SOURCE']
platform_libraries = [core, dependency('threads'), dependency('libsystemd')]
platform_sources = files(
  'host.c',
  'log.c',
  'loop.c',
  'priority.c',
  'report.c',
  'status.c',
  'thermometer.c',
  'wall_clock.c',
  'worker.c',
)

subdir('audio')
subdir('bench')
subdir('cli')
subdir('display')
subdir('exchange')
subdir('gpu')
subdir('input')
subdir('logo')
subdir('outputs')
subdir('script')
subdir('settings')
subdir('storage')

platform = declare_dependency(
  link_with: static_library(
    'upright-platform',
    platform_sources,
    c_args: platform_arguments,
    include_directories: platform_include,
    dependencies: platform_libraries,
  ),
  compile_args: platform_arguments,
  include_directories: platform_include,
  dependencies: platform_libraries,
)

subdir('link')
subdir('window')
