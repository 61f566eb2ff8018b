# tests/vm/run compiles this itself. It is listed here for the compiler's warnings and the linters.
executable('uinput', 'uinput.c', c_args: '-D_GNU_SOURCE')
