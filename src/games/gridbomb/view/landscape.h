/* The hills and the sky behind the story and its ending. */
#pragma once

#include "draw/draw.h"

/* How far above the bottom the characters stand. */
#define GROUND_UNITS 16

/* Fills `size` from 0, 0. `daylight` is 0 to 1, and is taken in steps so that few frames change. */
void gb_draw_sky(struct vec size, float daylight, struct draw_list *list);
void gb_draw_hills(struct vec size, float daylight, struct draw_list *list);

void gb_draw_sun(struct vec at, bool glad, float scale, struct draw_list *list);
