unit_tests += ['draw/font', 'draw/list', 'draw/viewport']

# What the tests of both renderers share.
picture_support = declare_dependency(
  link_with: static_library(
    'upright-picture-support',
    files('scribble.c', '../raster/picture.c', '../raster/plain.c'),
    dependencies: test_dependencies,
  ),
  dependencies: test_dependencies,
)
