platform_sources += files(
  'atlas.c',
  'batches.c',
  'fence.c',
  'gbm_loader.c',
  'gpu.c',
  'hardware.c',
  'mesh.c',
  'outline.c',
  'shaders.c',
  'surface.c',
)
platform_libraries += [dependency('dl'), dependency('libdrm', include_type: 'system')]

# libepoxy opens EGL and GLES at the first call, and gbm_loader.c opens GBM.
platform_libraries += [
  dependency('epoxy', version: '>= 1.5.4', include_type: 'system'),
  dependency('gbm').partial_dependency(compile_args: true, includes: true),
]
