core_sources += files(
  'draw.c',
  'font.c',
  'glyph.c',
  'palette.c',
  'projection.c',
  'sprite.c',
  'subpixel.c',
  'typeface_bold.c',
  'typeface_small.c',
  'viewport.c',
)
japanese_glyphs = custom_target(
  output: 'japanese.c',
  command: find_program('make_japanese.py'),
  capture: true,
)
core_sources += japanese_glyphs
