project(
  'upright',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'buildtype=debugoptimized', 'warning_level=3', 'werror=true'],
)

cc = meson.get_compiler('c')

# Fused multiply-add rounds differently, and a replay must give the same bits on every processor.
add_project_arguments('-ffp-contract=off', '-fno-math-errno', language: 'c')
add_project_arguments(
  '-DUPRIGHT_VERSION="@0@"'.format(meson.project_version()),
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wwrite-strings',
  '-Wformat-security',
  '-Wundef',
  '-Wvla',
  cc.get_supported_arguments('-Wno-format-truncation', '-Wno-implicit-int-float-conversion'),
  language: 'c',
)
if cc.get_id() == 'clang'
  # A format that is empty under some condition is how a text is left blank.
  add_project_arguments('-Wno-format-zero-length', language: 'c')
endif

subdir('src')
subdir('platform')
upright = executable('upright', 'platform/main.c', dependencies: platform, install: true)
upright_link = executable('upright-link', 'platform/link/main.c', dependencies: link, install: true)
subdir('systemd')
if get_option('tests').allowed()
  subdir('tests')
endif

install_man('docs/upright.6')
install_subdir('docs', install_dir: get_option('datadir') / 'doc/upright', strip_directory: true, exclude_files: 'upright.6')
