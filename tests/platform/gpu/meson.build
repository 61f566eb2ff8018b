foreach name : ['gpu', 'screens']
  test(
    'platform-gpu-' + name,
    executable('platform-gpu-' + name, 'test_' + name + '.c', dependencies: picture_support),
    env: {'LIBGL_ALWAYS_SOFTWARE': '1'},
    timeout: 600,
  )
endforeach

# tests/shaders/run builds this for arm64.
executable('platform-gpu-draw-all', 'draw_all.c', dependencies: picture_support, build_by_default: false)
