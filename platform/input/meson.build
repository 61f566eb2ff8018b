platform_libraries += [
  dependency('libevdev', include_type: 'system'),
  dependency('libinput', version: '>= 1.19'),
  dependency('libudev'),
]
platform_sources += files(
  'collector.c',
  'feed.c',
  'node.c',
  'pad_file.c',
  'port.c',
  'reader.c',
  'via_evdev.c',
  'via_libinput.c',
)
