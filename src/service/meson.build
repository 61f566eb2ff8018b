core_sources += files(
  'audits.c',
  'bars.c',
  'charts.c',
  'clock.c',
  'collections.c',
  'confirm.c',
  'contest.c',
  'games.c',
  'hours.c',
  'jobs.c',
  'languages.c',
  'list.c',
  'main_menu.c',
  'network.c',
  'page.c',
  'patterns.c',
  'pin.c',
  'qr_code.c',
  'scores.c',
  'service.c',
  'settings.c',
  'setup.c',
  'system.c',
  'tests.c',
  'typing.c',
  'update.c',
  'zones.c',
)

subdir('controls')

core_libraries += dependency('libqrencode', include_type: 'system')
