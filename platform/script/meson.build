platform_sources += files(
  'lines.c',
  'monitor.c',
  'parse.c',
  'runner.c',
  'screenshot.c',
  'script.c',
  'tokens.c',
)
