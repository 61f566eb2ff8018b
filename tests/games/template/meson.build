core_sources += files('template.c')
