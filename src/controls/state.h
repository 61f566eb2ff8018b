/* The inside of struct controls. */
#pragma once

#include "controls/fingers.h"
#include "controls/unit.h"

struct controls {
    struct unit units[CONTROLS_DEVICES];
    struct contact direct[CONTROL_COUNT];
    struct fingers fingers;
    control_set held; /* at the last tick */
    int drops;
    bool trusts_all;
    bool direct_coin_used;
};
