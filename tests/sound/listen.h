/* Runs a mixer and measures what comes out. */
#pragma once

#include "sound/mixer.h"

struct listener {
    struct mixer mixer;
    struct cues cues; /* given to the mixer by each listen_for(), which then clears the effects */
    struct sound_frame last;
};

/* Levels are shares of full scale. */
struct heard {
    float peak;
    float left, right; /* RMS */
    float width;       /* RMS of left minus right, over that of their sum: 0 is mono */
    float mean;
    float steepest; /* the largest step from one sample to the next */
    int cycles;     /* upward crossings of zero on the left */
};

struct heard listen_for(struct listener *listener, int ms);
