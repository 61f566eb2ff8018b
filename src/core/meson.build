core_sources += files(
  'coins.c',
  'core.c',
  'languages.c',
  'link.c',
  'machine.c',
  'mutes.c',
  'price.c',
  'schedule.c',
  'switches.c',
)
