/* Random pictures that use all of draw.h, for testing renderers. */
#pragma once

#include "draw/draw.h"

/* The sheet that they draw from, in the manner of app_sheet. */
const struct sprite_sheet *scribble_sheet(int index);

/* One frame of the film of that seed. Most shapes stand still; some move, blink or change. */
void scribble(struct draw_list *list, struct vec canvas, uint64_t seed, int frame);
