/* An absolute axis as two switches, one for each direction, and its position. */
#pragma once

#include "controls/contact.h"
#include "controls/device.h"

struct axis_direction {
    struct contact contact;
    bool deliberate; /* its last push came at a human rate, and has not been taken yet */
};

struct axis {
    float position; /* -1 to 1 */
    bool has_reported;
    bool valid;            /* its position is a real reading, not the kernel's initial value */
    int resting_sign;      /* a trigger rests at one end; 0 for others */
    int64_t busy_until_ns; /* a rate limit on pushes, which tells a hand from noise */
    struct axis_direction directions[2]; /* negative, positive */
};

void axis_init(struct axis *axis, int code, struct device_axis range);
void axis_move(struct axis *axis, struct device_axis range, int value, int64_t time_ns);

/* How far it is pushed that way past its dead zone, from 0 to 1. */
float axis_strength(const struct axis *axis, int sign);

/* True once for each push that a hand must have made: steady, and not a trigger coming back. */
bool axis_take_push(struct axis *axis, int sign, int64_t now_ns);

static inline struct axis_direction *axis_direction(struct axis *axis, int sign)
{
    return &axis->directions[sign > 0];
}
