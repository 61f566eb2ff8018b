/* Checks the words on a screen, at each size of screen that the cabinet is made for. */
#pragma once

#include "app/app.h"

#define SCREEN_SIZES 5
extern const struct mode SCREEN_SIZE[SCREEN_SIZES];

/* Fails if in any language a string is off the canvas, cut short, over another or has no glyph. */
void lettering_check(struct app *app);
void lettering_check_in(struct app *app, int language);
