core_sources += files(
  'buffering.c',
  'echo.c',
  'jingles.c',
  'limiter.c',
  'mixer.c',
  'notes.c',
  'oscillator.c',
  'sinks.c',
  'sequencer.c',
  'voice.c',
)
