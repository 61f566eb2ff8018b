/* One note at a time: an oscillator under an envelope. Its level never jumps, so it never clicks.
 */
#pragma once

#include "base/geometry.h"
#include "sound/oscillator.h"

struct stroke {
    const struct instrument *instrument; /* NULL for none */
    int key;
    float pan;
    uint32_t seed; /* for noise */
};

/* A zeroed one is silent. */
struct voice {
    struct stroke sounding, waiting;
    struct oscillator oscillators[2]; /* the second only for an instrument with a spread */
    int age_ms;
    float envelope;      /* 0 to 1 */
    float fall_per_ms;   /* above 0 once the note is ending */
    struct vec gains[2]; /* of each oscillator: x left and y right */
};

/* Plays a note. One that still sounds is faded out first, within a few milliseconds. */
void voice_strike(struct voice *voice, struct stroke stroke);

/* Ends the note over its instrument's release time. */
void voice_release(struct voice *voice);

/* Ends it as fast as can be done without a click. */
void voice_cut(struct voice *voice);

bool voice_is_silent(const struct voice *voice);

/* Adds the next millisecond to `block`. */
void voice_run(struct voice *voice, struct block *block);
