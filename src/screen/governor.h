/* Lowers the quality level while frames are missed, and raises it again when they are not. */
#pragma once

#include "base/basics.h"
#include "base/quality.h"

/* A zeroed one is at full quality. */
struct governor {
    enum quality_level quality;
    int frames, missed; /* in the present window */
    int clean_windows;  /* in a row */
    int downgrades;     /* each doubles the clean windows that an upgrade needs */
};

void governor_note_frame(struct governor *governor, bool missed);
