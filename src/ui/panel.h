/* Frames and plates that things stand on. */
#pragma once

#include "draw/draw.h"

/* A rectangle with its four corner pixels cut away. */
void panel_plate(struct draw_list *list, struct rect area, colour c);

/* A line one unit wide just inside `area`, with the same corners. */
void panel_outline(struct draw_list *list, struct rect area, colour c);

/* A dark, bevelled window edged in a ramp's colour. */
void panel_draw(struct draw_list *list, struct rect area, enum ramp ramp);

/* A bright bevelled frame three units wide, just outside `area`. */
void panel_frame(struct draw_list *list, struct rect area, enum ramp ramp);

/* From `top` to `bottom` in that many flat bands. */
void panel_gradient(struct draw_list *list, struct rect area, colour top, colour bottom, int bands);

/* A bar that is filled from the left, by a share from 0 to 1. */
void panel_progress(struct draw_list *list, struct rect area, float share);

/* Swings from 0 to 1 and back once a second: the pulse of all that asks for attention. */
float panel_pulse(int64_t tick);
