core_sources += files(
  'choice.c',
  'deadline.c',
  'governor.c',
  'mode.c',
  'pacer.c',
  'ticker.c',
  'tube.c',
  'vblank.c',
)
