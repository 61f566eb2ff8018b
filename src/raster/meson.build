core_sources += files(
  'band.c',
  'coverage.c',
  'damage.c',
  'image.c',
  'kernels_avx2.c',
  'kernels_scalar.c',
  'kernels_vector.c',
  'painter.c',
  'raster.c',
  'runs.c',
  'tile_cache.c',
)
