core_sources += files(
  'audits.c',
  'confirm.c',
  'jobs.c',
  'list.c',
  'main_menu.c',
  'setup.c',
  'page.c',
  'patterns.c',
  'pin.c',
  'scores.c',
  'service.c',
  'settings.c',
  'system.c',
  'tests.c',
  'typing.c',
)

subdir('controls')
