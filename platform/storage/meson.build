platform_libraries += dependency('sqlite3')
platform_sources += files(
  'backup.c',
  'copy.c',
  'csv.c',
  'files.c',
  'folder.c',
  'jobs.c',
  'replays.c',
  'requests.c',
  'saver.c',
  'startup.c',
  'state.c',
  'state_read.c',
  'state_write.c',
  'storage.c',
  'store.c',
  'version1.c',
)
