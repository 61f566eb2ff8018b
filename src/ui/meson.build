core_sources += files(
  'backdrop.c',
  'buttons.c',
  'icons.c',
  'keypad.c',
  'line_break.c',
  'logo.c',
  'nav.c',
  'owner_logo.c',
  'panel.c',
  'text.c',
)
