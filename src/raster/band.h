/* A band is one row of tiles: the unit in which a frame is compared and painted. */
#pragma once

#include "raster/painter.h"

/* What one buffer holds of one band. */
struct band_shown {
    uint64_t *sums;      /* for each tile, of the tags of what is painted there */
    struct run suspects; /* outside these, they are the sums of the unchanged shapes */
};

struct band {
    struct damage *damage;
    struct painter *painter;
    struct box area;
    int changed_count;
    uint64_t sums[RUNS_TILES];           /* of the tags of all that is on each tile */
    struct span changed[RUNS_SPANS + 1]; /* of the shapes that have changed, and a terminator */
    struct runs runs;
};

/*
 * Paints the area's tiles whose sums are not those `shown`, updates those, and returns the bytes
 * written. `shapes` has a bit for each shape of the list whose bounds reach the area.
 */
size_t band_repaint(struct band *band, struct box area, const uint64_t *shapes,
                    struct band_shown *shown, struct raster_target target);
