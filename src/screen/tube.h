/* Modes for arcade tubes, which announce none and can be harmed by a line rate not their own. */
#pragma once

#include "screen/mode.h"

#define TUBE_MODES 5

/*
 * HDMI, DVI and DisplayPort carry no slower pixel clock. On VGA some drivers accept one that their
 * card cannot make, and the tube then gets many times its line rate.
 */
#define TUBE_LEAST_KHZ 25000

/* The values of `display.monitor`. */
enum tube {
    TUBE_NONE,
    TUBE_15KHZ,
    TUBE_25KHZ
};

/* Along one axis: where the picture ends, the sync pulse starts and ends, and all begins again. */
struct timing_axis {
    int active, sync_start, sync_end, total;
};

struct timing {
    int clock_khz;
    struct timing_axis across, down;
};

/*
 * The tube's progressive 60 Hz modes, the narrowest first, and how many. They differ only in their
 * pixel clock. Of those under TUBE_LEAST_KHZ, only one that matches `named` is listed.
 */
int tube_timings(enum tube tube, struct mode named, struct timing timings[TUBE_MODES]);

struct mode tube_mode(const struct timing *timing);

/* Whether a signal of that many lines and fields a second is within the tube's limits. */
bool tube_accepts(enum tube tube, int line_hertz, int millihertz);
