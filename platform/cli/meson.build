platform_sources += files('help.c', 'options.c', 'places.c', 'replay_file.c', 'reports.c')
