/* One thing on a device that can be pressed: a key, or one way of an axis. */
#pragma once

#include "controls/device.h"

struct source {
    enum event_type type;
    int code;
    int sign; /* -1 or 1 for an axis, 0 for a key */
};

/* A source, and the device that it is on. */
struct physical_input {
    struct device_address device;
    struct source source;
};

static inline bool source_same(struct source a, struct source b)
{
    return a.type == b.type && a.code == b.code && a.sign == b.sign;
}

static inline bool physical_input_same(const struct physical_input *a,
                                       const struct physical_input *b)
{
    return source_same(a->source, b->source) && device_same_address(&a->device, &b->device);
}
