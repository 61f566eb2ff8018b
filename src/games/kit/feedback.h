/* The sounds and the screen shake that a game's rules ask for. They never affect play. */
#pragma once

#include "sound/cue.h"

#define FEEDBACK_SOUNDS 64

/* A zeroed one is silent and still. Each game numbers its own sounds. */
struct feedback {
    uint64_t sounds; /* a bit for each sound of this tick */
    float pans[FEEDBACK_SOUNDS];
    int shake_left; /* ticks */
};

/* Call at the start of a tick: forgets the last tick's sounds and runs the shake down. */
void feedback_tick(struct feedback *feedback);

/* `pan` is -1 left to 1 right. A sound that is asked for twice in a tick plays once. */
void feedback_sound(struct feedback *feedback, int sound, float pan);

/* Adds this tick's sounds to `cues`. */
void feedback_cue(const struct feedback *feedback, const struct tune *(*tune_of)(int sound),
                  struct cues *cues);
