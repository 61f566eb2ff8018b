platform_sources += files('logo.c', 'logo_file.c', 'scale.c')
