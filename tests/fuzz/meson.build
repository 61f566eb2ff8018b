# tests/fuzz/run links these with libFuzzer. Any other build only compiles them.
foreach name : ['message', 'replay', 'script', 'settings']
  source = 'fuzz_' + name + '.c'
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable(name, source, link_args: '-fsanitize=fuzzer', dependencies: link)
  else
    static_library('fuzz-' + name, source, dependencies: link)
  endif
endforeach
