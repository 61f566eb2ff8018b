/*
 * How long before a refresh to read the controls and begin the frame: as little as the recent
 * frames allow, more after a miss, and less again once misses have stopped.
 */
#pragma once

#include "base/basics.h"

struct render_deadline {
    int64_t peak_ns;     /* the slowest recent frame, decaying */
    int64_t back_off_ns; /* for time that we cannot see: the driver's, and a GPU's with no fence */
    int clean_frames;    /* since the last miss */
    int hold_frames;     /* the back-off starts to shrink after this many clean ones */
};

/* Starts at a whole tick. */
void deadline_init(struct render_deadline *deadline);

/* A frame took `cost_ns` from its planned start to being ready. */
void deadline_note_cost(struct render_deadline *deadline, int64_t cost_ns);

/* `missed` is for a frame that was ready in time and still shown late. */
void deadline_note_flip(struct render_deadline *deadline, bool missed);

int64_t deadline_advance_ns(const struct render_deadline *deadline);
