platform_sources += files('help.c', 'options.c', 'reports.c')
