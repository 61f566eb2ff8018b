core_sources += files(
  'choice.c',
  'deadline.c',
  'edid.c',
  'governor.c',
  'mode.c',
  'pacer.c',
  'port.c',
  'ticker.c',
  'tube.c',
  'vblank.c',
)
