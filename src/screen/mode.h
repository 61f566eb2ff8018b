/* A screen's mode, as people write it: 1920x1080@60, 1920x1080i@60, 1280x720@59.94. */
#pragma once

#include "base/basics.h"

#define MODE_NAME_BYTES 32
#define MODE_LEAST_PIXELS 64 /* along either side */
#define MODE_MOST_PIXELS 8192
#define MODE_MOST_HERTZ 1000
#define MODE_USUAL_MILLIHERTZ 60000

struct mode {
    int width, height; /* 0 for no mode */
    int millihertz;    /* of fields, if it is interlaced */
    bool interlaced;
};

/*
 * Also takes capitals, a "p" for progressive, a decimal comma and "Hz"; with no rate, it is 60.
 * False, with `mode` unchanged, for anything else or a number beyond the limits above.
 */
bool mode_parse(const char *text, struct mode *mode);

void mode_format(struct mode mode, char name[MODE_NAME_BYTES]);
bool mode_equal(struct mode a, struct mode b);

/* Whether `mode` is what a person means by `named`, who may write 60 for 59.94. */
bool mode_matches(struct mode mode, struct mode named);

/* Copies at most `room` modes, less repeats and those of no width, and returns how many. */
int mode_copy_distinct(struct mode *to, int room, const struct mode *from, int count);

/* The time from one refresh to the next; 0 for no mode. */
int64_t mode_period_ns(struct mode mode);
