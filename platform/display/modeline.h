/* The kernel's form of a mode, to and from ours. */
#pragma once

#include <xf86drmMode.h>

#include "screen/tube.h"

/* Of no width if its totals are 0. */
struct mode modeline_mode(const drmModeModeInfo *timing);

/* For one that has a mode. */
int modeline_line_hertz(const drmModeModeInfo *timing);

drmModeModeInfo modeline_of_timing(const struct timing *timing);

/* Common 60 Hz modes for a screen that lists none, the safest first. False past the last. */
bool modeline_standard(int index, drmModeModeInfo *timing);
