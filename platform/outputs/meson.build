platform_sources += files('leds.c')
