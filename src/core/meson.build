core_sources += files('coins.c', 'core.c', 'machine.c', 'mutes.c', 'switches.c')
