/* The inner loops of the CPU renderer, once for each instruction set. All give the same bits. */
#pragma once

#include "draw/screen_shape.h"
#include "raster/target.h"

#define TILE_PIXELS 16
#define PATCH_WIDTH 256
#define PATCH_TILES (PATCH_WIDTH / TILE_PIXELS)
#define PATCH_STRIDE (PATCH_WIDTH + TILE_PIXELS) /* so that rows fall in different cache sets */

/* The columns and rows of the tiles that a box on the screen touches. */
static inline struct box tiles_under(struct box box)
{
    return (struct box){(int)((unsigned)box.left / TILE_PIXELS),
                        (int)((unsigned)box.top / TILE_PIXELS),
                        (int)((unsigned)(box.right + TILE_PIXELS - 1) / TILE_PIXELS),
                        (int)((unsigned)(box.bottom + TILE_PIXELS - 1) / TILE_PIXELS)};
}

/* Some tiles of one row, side by side. */
struct run {
    int first, end;
};

#define NO_RUN ((struct run){RASTER_MOST_PIXELS, 0})

static inline struct run run_around(struct run a, struct run b)
{
    return (struct run){min_int(a.first, b.first), max_int(a.end, b.end)};
}

struct tile {
    _Alignas(64) paint pixels[TILE_PIXELS * TILE_PIXELS];
};

/* A few tiles side by side, small enough to stay in the first-level cache while it is painted. */
struct patch {
    _Alignas(64) paint pixels[TILE_PIXELS * PATCH_STRIDE];
    struct box area; /* on the screen; its left is a tile's */
};

static inline paint *patch_at(struct patch *patch, int x, int y)
{
    return &patch->pixels[(y - patch->area.top) * PATCH_STRIDE + x - patch->area.left];
}

static inline paint *target_at(struct raster_target target, int x, int y)
{
    return (paint *)((char *)target.pixels + (size_t)y * target.pitch) + x;
}

/* The part of an image that is in a box: a texel's paint is paints[letters[row + column]]. */
struct texels {
    const unsigned char *letters;
    const paint *paints;
    const struct screen_shape
        *styled; /* a sprite that is faded, in one tone or additive; else NULL */
    int widest;  /* no column has more pixels */
    int column_count, row_count;
    int columns[PATCH_WIDTH], rows[TILE_PIXELS];
    int column_ends[PATCH_WIDTH], row_ends[TILE_PIXELS]; /* in pixels from the box's corner */
};

struct edge {
    struct vec upper, lower;
};

static inline struct edge edge_between(struct vec a, struct vec b)
{
    return a.y < b.y ? (struct edge){a, b} : (struct edge){b, a};
}

/* False if it crosses the middle of none of the box's rows. */
static inline bool edge_passes(struct edge edge, struct box box)
{
    return (edge.lower.y > (float)box.top + 0.5f) & (edge.upper.y <= (float)box.bottom - 0.5f) &
           (edge.upper.y < edge.lower.y);
}

/* Every `box` is on the screen, inside the patch's area and not empty. */
struct kernels {
    void (*fill)(struct patch *patch, struct box box, paint p);
    void (*stretch)(struct patch *patch, struct box box, const struct texels *texels);

    void (*stroke)(struct patch *patch, struct box box, const struct screen_stroke *stroke);

    /* A pixel is inside a polygon if its centre is. */
    void (*polygon)(struct patch *patch, struct box box, const struct screen_polygon *polygon,
                    paint p);

    /* Strides are in pixels. */
    void (*copy_tile)(paint *to, int to_stride, const paint *from, int from_stride);

    /* Copies the patch to its place in the target. */
    void (*store)(const struct patch *patch, struct raster_target target);

    /* Ends a frame: all that was stored is in memory before whatever the caller does next. */
    void (*finish)(void);
};

/* NULL where the processor has no such instructions. */
const struct kernels *kernels_scalar(void);
const struct kernels *kernels_vector(void);
const struct kernels *kernels_avx2(void);
