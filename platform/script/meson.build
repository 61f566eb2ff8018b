platform_sources += files(
  'screenshot.c',
  'lines.c',
  'monitor.c',
  'parse.c',
  'script.c',
  'stage.c',
  'words.c',
)
