platform_libraries += [dependency('inih'), dependency('libutf8proc')]
platform_sources += files(
  'ini_text.c',
  'problems.c',
  'settings_apply.c',
  'settings_file.c',
  'settings_key.c',
  'zones.c',
)

install_data('upright.ini')
