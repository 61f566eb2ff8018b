cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

tests_include = include_directories('.')
support_sources = []
subdir('support')
test_dependencies = declare_dependency(
  link_with: static_library(
    'upright-test-support',
    support_sources,
    include_directories: tests_include,
    dependencies: [platform, cmocka],
  ),
  include_directories: tests_include,
  dependencies: [platform, cmocka],
)

# Each folder adds its cmocka programs by path: 'base/trig' is built from base/test_trig.c.
unit_tests = []

# Those that it also adds here run again in the suite 'long', where test_is_long() is true.
long_tests = []

subdir('base')
subdir('bench')
subdir('cabinet')
subdir('controls')
subdir('core')
subdir('draw')
subdir('fuzz')
subdir('games')
subdir('platform')
subdir('raster')
subdir('records')
subdir('screen')
subdir('service')
subdir('sound')
subdir('ui')
subdir('vm')

fs = import('fs')
foreach path : unit_tests
  name = path.replace('/', '-')
  source = fs.parent(path) / 'test_' + fs.name(path) + '.c'
  program = executable(name, source, dependencies: test_dependencies)
  test(name, program, timeout: 600)
  if path in long_tests
    test(name + '-long', program, env: {'UPRIGHT_LONG': '1'}, suite: 'long', timeout: 3600)
  endif
endforeach

test('layers', find_program('layers'))
test('links', find_program('links'))
test('translations', find_program('../po/catalog'), args: 'check')

# A sanitizer adds data and calls of its own to every object.
if get_option('b_sanitize') in ['none', '']
  test('purity', find_program('purity'), args: core_library)
endif

add_test_setup('default', exclude_suites: ['link-long', 'long', 'months'], is_default: true)
