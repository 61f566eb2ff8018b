core_libraries += dependency('zlib')
core_sources += files(
  'audits.c',
  'decimal.c',
  'records.c',
  'replay.c',
  'replay_file.c',
  'scores.c',
  'setting_spelling.c',
  'setting_table.c',
  'settings.c',
)
