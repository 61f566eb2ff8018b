platform_libraries += [
  dependency('libdrm', version: '>= 2.4.114', include_type: 'system'),
  dependency('libudev'),
]
platform_sources += files(
  'atomic.c',
  'card.c',
  'connector.c',
  'console.c',
  'display.c',
  'fbdev.c',
  'flip.c',
  'gpu_marker.c',
  'hotplug.c',
  'kms.c',
  'modeline.c',
  'modeset.c',
  'output.c',
  'property.c',
  'report.c',
  'routing.c',
  'search.c',
  'swapchain.c',
)
