/* The inside of struct controls. */
#pragma once

#include "controls/context.h"
#include "controls/device_state.h"
#include "controls/fingers.h"

struct controls {
    struct device_state states[CONTROLS_DEVICES];
    struct contact direct[CONTROL_COUNT];
    struct fingers fingers;
    control_set held; /* at the last tick */
    struct pad_database pads;
    int drops;
    bool trusts_all;
    bool direct_coin_used, seat_used;
};
