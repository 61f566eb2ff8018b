/* Gives each touch, from any touchscreen, one index in the input's fingers while it lasts. */
#pragma once

#include "controls/context.h"
#include "controls/touchscreen.h"

struct fingers {
    const struct touch *owners[FINGERS];
    struct touch direct[FINGERS]; /* put down by controls_touch */
    struct vec direct_pixels[FINGERS];
    bool seen;
};

void fingers_touch(struct fingers *fingers, int finger, bool down, struct vec pixel);

/* Each tick: adds every touchscreen's touches to the input, and then finishes. */
void fingers_add_touchscreen(struct fingers *fingers, struct touchscreen *touchscreen,
                             struct device_model model, const struct controls_context *context,
                             struct input *input);
void fingers_finish(struct fingers *fingers, const struct controls_context *context,
                    struct input *input);
