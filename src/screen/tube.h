/* Modes for arcade tubes, which announce none and can be harmed by a line rate not their own. */
#pragma once

#include "screen/mode.h"

#define TUBE_MODES 5

/* HDMI, DVI and DisplayPort adapters carry nothing slower. */
#define TUBE_DIGITAL_LEAST_KHZ 25000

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
 * The tube's progressive 60 Hz modes with a pixel clock of `least_khz` or more, the narrowest
 * first, and how many. They differ only in how finely a line is cut, so the tube sees one signal.
 */
int tube_timings(enum tube tube, int least_khz, struct timing timings[TUBE_MODES]);

struct mode tube_mode(const struct timing *timing);

/* Whether a signal of that many lines and fields a second is within the tube's limits. */
bool tube_accepts(enum tube tube, int line_hertz, int millihertz);
