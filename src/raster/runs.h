/* The stale tiles of a band, as runs that each fit a patch, and which spans fall on which run. */
#pragma once

#include "raster/kernels.h"

#define RUNS_TILES (RASTER_MOST_PIXELS / TILE_PIXELS)
#define RUNS_MOST (RUNS_TILES / 2) /* every other tile */
#define RUNS_SPANS (2 * LIST_SHAPES)
#define RUNS_WORD_BITS 64

/* The columns of a band in which a shape may paint. */
struct span {
    int16_t left, right;
    uint16_t shape;
    uint8_t age; /* its record's; at 0 the columns have been narrowed by coverage_narrow */
    bool opaque; /* it is opaque from the top of the band to the bottom */
};

/* How many runs lie left of a tile, wholly and at least in part. */
struct runs_before {
    uint16_t ended, begun;
};

struct runs {
    int count, span_count;
    int end; /* no run goes past this tile, and nor does `before` */
    struct run of[RUNS_MOST];
    struct runs_before before[RUNS_TILES + 1];
    struct span spans[RUNS_SPANS]; /* back to front */

    /* For each 64 spans and each run, a bit for a span that begins there or has just ended. */
    uint64_t toggles[RUNS_SPANS / RUNS_WORD_BITS * (RUNS_MOST + 1)];
};

/* Finds the runs of tiles that differ, among the suspects. They have no spans yet. */
void runs_find(struct runs *runs, const uint64_t *shown, const uint64_t *wanted,
               struct run suspects);

/* The first of the runs between those columns of pixels, and the one after the last. */
static inline struct runs_before runs_between(const struct runs *runs, int left, int right)
{
    struct box tiles = tiles_under((struct box){left, 0, right, 0});
    return (struct runs_before){runs->before[min_int(tiles.left, runs->end)].ended,
                                runs->before[min_int(tiles.right, runs->end)].begun};
}

/* Whether any run lies between those columns of pixels. */
static inline bool runs_reached(const struct runs *runs, int left, int right)
{
    struct runs_before between = runs_between(runs, left, right);
    return between.ended < between.begun;
}

/* Puts a span in front of the others. */
void runs_add(struct runs *runs, struct span span);

/*
 * Lists the spans on a run from front to back, down to one that hides all of `area`, and returns
 * how many. Call it for each run in turn.
 */
int runs_take(struct runs *runs, int run, struct box area, struct span *found);

static inline bool span_covers(struct span span, struct box area)
{
    return span.opaque && span.left <= area.left && span.right >= area.right;
}
