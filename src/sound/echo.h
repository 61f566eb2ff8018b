/* A short echo that answers on the left and then on the right, a little duller each time. */
#pragma once

#include "sound/block.h"

#define ECHO_LONGEST_MS 250

/* A zeroed one is silent. */
struct echo {
    int delay_frames; /* to the first answer */
    int at;
    float smoothed;
    float line[2 * ECHO_LONGEST_MS * BLOCK_FRAMES];
};

/* Empties it, and sets its delay to as many whole steps of the music as fit. */
void echo_start(struct echo *echo, float step_ms);

/* Takes the block's `send`, and adds the answers to its left and right. */
void echo_run(struct echo *echo, struct block *block);
