/* What a key or an axis does now: what it was taught, or else its default where that is safe. */
#pragma once

#include "controls/device_state.h"

/* CONTROL_NONE if it does nothing. */
enum control mapping_control(const struct device_state *state, struct source source,
                             const struct controls_context *context);

struct spinner {
    int seat; /* NO_SEAT if the axis is no spinner */
    int sign; /* of clockwise */
};

struct spinner mapping_spinner(const struct device_state *state, int code,
                               const struct controls_context *context);
