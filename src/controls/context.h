/* What the controls need to know of the cabinet. */
#pragma once

#include "controls/setup.h"
#include "draw/viewport.h"

#define CONTROLS_DEVICES 32
#define CONTROLS_ID_BYTES 32

struct controls_context {
    const struct control_setup *setup;
    const struct viewport *viewport;
    bool paid;           /* not free play */
    bool standard_coins; /* the default keys give credit too, until coins are taught */
    bool playing;        /* a game is under way */
    unsigned seats_in_game;
    int spinner_speed; /* percent; negative turns the other way */
};
