# The cabinet as a pure library: it links nothing that can reach the system.
core_include = include_directories('.')
core_libraries = [
  cc.find_library('m'),
  dependency('libcjson', include_type: 'system'),
  dependency('libutf8proc'),
]
core_sources = []

subdir('base')
subdir('draw')
subdir('raster')
subdir('screen')
subdir('sound')
subdir('controls')
subdir('records')
subdir('games')
catalogs = custom_target(
  output: 'catalogs.c',
  depfile: 'catalogs.d',
  command: [find_program('../po/catalog'), 'compile', '@OUTPUT@', '@DEPFILE@', games],
)
core_sources += catalogs
subdir('ui')
subdir('core')
subdir('service')
subdir('cabinet')
subdir('app')

core_library = static_library(
  'upright-core',
  core_sources,
  include_directories: core_include,
  dependencies: core_libraries,
)
core = declare_dependency(
  link_with: core_library,
  include_directories: core_include,
  dependencies: core_libraries,
)
