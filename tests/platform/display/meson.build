display_rig = static_library(
  'display-rig',
  files('fake.c', 'fake_change.c', 'fake_query.c', 'rig.c'),
  dependencies: test_dependencies,
)

foreach part : ['fbdev', 'modeset', 'recovery', 'renderers', 'screens']
  test(
    'platform-display-' + part,
    executable(
      'display-' + part,
      'test_' + part + '.c',
      link_whole: display_rig,
      dependencies: test_dependencies,
    ),
    timeout: 600,
  )
endforeach
