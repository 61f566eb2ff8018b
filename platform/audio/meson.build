platform_libraries += dependency('alsa', include_type: 'system')
platform_sources += files(
  'audio.c',
  'cards.c',
  'report.c',
  'speaker.c',
  'stream.c',
  'unmute.c',
  'wav.c',
)
