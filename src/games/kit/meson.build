core_sources += files('banner.c', 'feedback.c', 'label_layout.c')
