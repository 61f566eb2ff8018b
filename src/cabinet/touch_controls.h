/* The on-screen controls of a game, and the fingers on them. */
#pragma once

#include "cabinet/layout.h"
#include "controls/control.h"

/* What a finger is for is settled where it comes down, and lasts until it lifts. */
enum finger_role {
    FINGER_UNUSED,
    FINGER_STICK,
    FINGER_BUTTONS,
    FINGER_AIM
};

struct touch_controls {
    enum finger_role roles[FINGERS];
    bool held[TOUCH_CONTROLS];
    bool tapped[TOUCH_CONTROLS];
    struct vec stick; /* at most 1 long */
    bool aiming;
    struct vec aim; /* 0 to 1 across the field */
};

void touch_controls_read(struct touch_controls *touch, const struct layout *layout,
                         const struct input *input);

/* With `rejoin`, button a says START: the player is out, and may come back. */
void touch_controls_draw(const struct touch_controls *touch, const struct layout *layout,
                         const struct game_mode *mode, bool rejoin, struct draw_list *list);
