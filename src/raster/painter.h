/* Paints the spans that fall on one patch, and stores it. */
#pragma once

#include "raster/damage.h"
#include "raster/image.h"
#include "raster/runs.h"
#include "raster/tile_cache.h"

/* Back to front. */
struct layer {
    int count;
    struct span spans[RUNS_SPANS];
};

struct painter {
    struct patch patch;
    const struct kernels *kernels;
    struct damage *damage;
    struct tile_cache cache;
    struct image_art art;
    struct span found[RUNS_SPANS]; /* those that show in the patch, front to back */
    struct layer settled, moving;
};

/*
 * Paints the first `count` found spans into that area of the target. For each of the area's tiles,
 * `sums` has the sum of the tags of all that is on it.
 */
void painter_paint(struct painter *painter, struct box area, int count, const uint64_t *sums,
                   struct raster_target target);
