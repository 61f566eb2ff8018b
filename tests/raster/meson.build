foreach name : ['raster', 'tile_cache']
  program = executable('raster-' + name, 'test_' + name + '.c', dependencies: picture_support)
  test('raster-' + name, program, timeout: 600)
endforeach
test(
  'raster-arm64',
  find_program('arm64'),
  args: [executable('raster-digest', 'digest.c', dependencies: picture_support), japanese_glyphs],
  timeout: 600,
)

frames = executable(
  'raster-frames',
  'test_frames.c',
  dependencies: [picture_support, counted_allocations],
)
test('raster-frames', frames, timeout: 600)
test('raster-frames-long', frames, env: {'UPRIGHT_LONG': '1'}, suite: 'long', timeout: 3600)
