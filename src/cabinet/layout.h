/*
 * Where things stand during a game. A field of fixed size on a wide screen has its panels down
 * both sides; anything else is a stack, with the scores above the field or below it.
 */
#pragma once

#include "draw/viewport.h"
#include "games/game.h"

enum touch_control {
    TOUCH_JOYSTICK,
    TOUCH_LEFT,
    TOUCH_RIGHT,
    TOUCH_DOWN,
    TOUCH_B,
    TOUCH_A,
    TOUCH_PAUSE,
    TOUCH_CONTROLS
};

/* What there is no room for, or no need of, has a width of 0. */
struct layout {
    struct rect space;   /* what the field may fill */
    struct rect field;   /* what it does fill */
    struct rect marquee; /* the game's name */
    struct rect level, clock, best;
    struct rect seats[SEATS]; /* one for each of the mode's players */
    struct rect hints[2];     /* for the stick, and for the buttons */
    struct rect touch[TOUCH_CONTROLS];
    bool sides;
};

/* `field` is the size that the game was started with; zero asks only how much space there is. */
struct layout layout_of(const struct viewport *viewport, const struct game *game,
                        const struct game_mode *mode, struct vec field, bool touch);

/* The largest copy of `size` in the middle of `space`, in even pixels if that costs little. */
struct rect layout_fit(const struct viewport *viewport, struct vec size, struct rect space);

/* Brings the touch controls down into `reach`, and may mirror them for the left hand. */
void layout_adapt_touch(struct layout *layout, struct rect reach, bool mirror);
