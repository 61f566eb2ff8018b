/* How many pixels the GPU renderer fills with each brush, with no glow and no scanlines. */
#pragma once

#include "bench/take.h"
#include "gpu/batches.h"

struct fill {
    double pixels[BRUSHES]; /* in the mean frame */
};

struct fill fill_measure(const struct take *take);
