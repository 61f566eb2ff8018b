/* Measures the screen's refresh from the times of flips, to predict the next vblank. */
#pragma once

#include "base/basics.h"

struct vblank_clock {
    int64_t nominal_ns; /* the mode's period; 0 with no screen */
    int64_t period_ns;  /* as measured */
    int64_t last_ns;    /* the latest flip */
    int regular;        /* flips in a row that came whole periods apart */
};

void vblank_init(struct vblank_clock *vblank, int64_t nominal_ns);
void vblank_note_flip(struct vblank_clock *vblank, int64_t flip_ns);

/* Vblanks can be predicted. Not so on drivers that complete them at once. */
bool vblank_is_steady(const struct vblank_clock *vblank);

/* It is steady, and within 1% of the tick rate. */
bool vblank_matches_ticks(const struct vblank_clock *vblank);

/* When it is steady: the first refresh after the latest flip that is no sooner than `from_ns`. */
int64_t vblank_next_ns(const struct vblank_clock *vblank, int64_t from_ns);
