core_sources += files(
  'draw.c',
  'font.c',
  'palette.c',
  'projection.c',
  'sprite.c',
  'subpixel.c',
  'typeface_bold.c',
  'typeface_small.c',
  'viewport.c',
)
