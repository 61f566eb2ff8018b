#include "sound/echo.h"

#include <math.h>
#include <string.h>

#define SECOND_ANSWER 0.8f /* against the first */
#define FEEDBACK 0.3f
#define SMOOTHING 0.35f /* a low-pass filter near 3 kHz */
#define NEGLIGIBLE 1e-6f

void echo_start(struct echo *echo, float step_ms)
{
    float delay_ms = fminf(ECHO_LONGEST_MS, fmaxf(floorf(ECHO_LONGEST_MS / step_ms), 1) * step_ms);
    memset(echo, 0, sizeof *echo);
    echo->delay_frames = (int)delay_ms * BLOCK_FRAMES;
}

/* The line is two delays long, so the sample about to be overwritten is the second answer. */
void echo_run(struct echo *echo, struct block *block)
{
    int length = 2 * echo->delay_frames;
    if (length == 0) {
        return;
    }
    const float *first = &echo->line[(echo->at + echo->delay_frames) % length];
    float *second = &echo->line[echo->at];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block->left[i] += first[i];
        block->right[i] += second[i] * SECOND_ANSWER;
        echo->smoothed += (block->send[i] + second[i] * FEEDBACK - echo->smoothed) * SMOOTHING;
        second[i] = echo->smoothed;
    }
    echo->smoothed = fabsf(echo->smoothed) < NEGLIGIBLE ? 0 : echo->smoothed;
    echo->at = (echo->at + BLOCK_FRAMES) % length;
}
