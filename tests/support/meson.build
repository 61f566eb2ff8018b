support_sources += files(
  'history.c',
  'lettering.c',
  'operator.c',
  'visitor.c',
)
