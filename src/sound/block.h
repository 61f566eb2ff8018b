/* Sound is made a millisecond at a time. Notes, pitches and gains are decided once a block. */
#pragma once

#include "base/basics.h"

#define SOUND_RATE 48000
#define BLOCK_FRAMES 48
_Static_assert(BLOCK_FRAMES * 1000 == SOUND_RATE, "a block is a millisecond");

/* Full scale is 1. */
struct block {
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
    float send[BLOCK_FRAMES]; /* to the echo */
};

/* The gain at one frame of a block over which it glides between two values. */
static inline float block_glide(float from, float to, int frame)
{
    return from + (to - from) * (1.0f / BLOCK_FRAMES) * (float)(frame + 1);
}

static inline void block_scale(struct block *block, float from, float to)
{
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block->left[i] *= block_glide(from, to, i);
        block->right[i] *= block_glide(from, to, i);
    }
}
