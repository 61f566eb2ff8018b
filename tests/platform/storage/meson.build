storage_rig = declare_dependency(
  link_whole: static_library(
    'storage-rig',
    files('disk.c', 'rig.c', 'rig_files.c'),
    dependencies: test_dependencies,
  ),
  link_args: ['-Wl,--wrap=malloc', '-Wl,--wrap=calloc'],
  dependencies: test_dependencies,
)

storage_long_tests = {'cuts': '5000-flips', 'kills': '1000-kills'}
foreach name : [
  'cuts', 'damage', 'faults', 'jobs', 'keeping', 'kills', 'ledger', 'manual', 'reports',
  'settings_file',
]
  program = executable('platform-storage-' + name, 'test_' + name + '.c', dependencies: storage_rig)
  test('platform-storage-' + name, program, workdir: meson.project_source_root(), timeout: 600)
  if name in storage_long_tests
    test(
      'platform-storage-' + storage_long_tests[name],
      program,
      env: {'UPRIGHT_LONG': '1'},
      suite: 'long',
      timeout: 1800,
    )
  endif
endforeach

test(
  'platform-storage-busy-day',
  executable(
    'platform-storage-wear',
    files('disk.c', 'test_wear.c'),
    link_args: ['-Wl,--wrap=malloc', '-Wl,--wrap=calloc'],
    dependencies: test_dependencies,
  ),
  suite: 'long',
  timeout: 3600,
)

benchmark('coins', executable('bench-coins', 'bench_coins.c', dependencies: storage_rig), timeout: 300)
