core_sources += files(
  'diagram.c',
  'input_test.c',
  'menu.c',
  'remap_steps.c',
  'remap_view.c',
  'remap_wizard.c',
  'shift_check.c',
  'spinner_speed.c',
  'touch_calibration.c',
  'wizard_prompt.c',
)
