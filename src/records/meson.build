core_libraries += dependency('zlib')
core_sources += files(
  'audits.c',
  'decimal.c',
  'records.c',
  'replay.c',
  'replay_form.c',
  'scores.c',
  'setting_spelling.c',
  'setting_table.c',
  'settings.c',
)
