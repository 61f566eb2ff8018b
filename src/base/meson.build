core_sources += files('geometry.c', 'language.c', 'message.c', 'random.c', 'trig.c', 'words.c')
