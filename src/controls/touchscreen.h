/* The fingers on one touchscreen, followed through its events. */
#pragma once

#include "controls/control.h"

struct touch {
    bool down;
    bool seen, began; /* it was down, or came down, since the last tick */
    struct vec raw;   /* 0 to 1 across the touchscreen */
};

struct touchscreen {
    int slot; /* the finger that multi-touch events are about */
    struct touch touches[FINGERS];
};

void touch_set(struct touch *touch, bool down);

void touchscreen_init(struct touchscreen *touchscreen, const struct device *device);
void touchscreen_event(struct touchscreen *touchscreen, const struct device *device,
                       struct event event);
