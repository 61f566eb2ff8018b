core_sources += files('app.c', 'service_entry.c', 'status.c')
