core_sources += files('app.c', 'service_entry.c', 'status.c', 'update_trial.c')
