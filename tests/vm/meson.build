# tests/vm/run compiles these itself. They are listed here for the compiler's warnings and the linters.
foreach name : ['lan', 'uinput']
  executable(name, name + '.c', c_args: '-D_GNU_SOURCE')
endforeach
