/* Rectangles of whole pixels, and premultiplied colours. */
#pragma once

#include "draw/palette.h"

/* It includes its left and top, and not its right and bottom. */
struct box {
    int left, top, right, bottom;
};

#define NO_BOX ((struct box){0})

static inline struct box box_intersection(struct box a, struct box b)
{
    return (struct box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                        min_int(a.bottom, b.bottom)};
}

static inline bool box_is_empty(struct box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

/*
 * 0xAARRGGBB, premultiplied. Painting adds the colour to what its alpha leaves of the background,
 * so paint with an alpha of 0 is additive, and one formula serves both blends.
 */
typedef uint32_t paint;

/* `share` is out of 256. */
static inline paint paint_scale(paint p, uint32_t share)
{
    return ((p & 0xff00ffu) * share >> 8 & 0xff00ffu) |
           ((p >> 8 & 0xff00ffu) * share & 0xff00ff00u);
}

/* Its alpha out of 256. */
static inline uint32_t paint_share(paint p)
{
    return (p >> 24) + (p >> 31);
}

static inline bool paint_is_opaque(paint p)
{
    return p >> 24 == 0xff;
}

static inline paint paint_of(colour c)
{
    return (c & 0xff000000u) | paint_scale(c & 0xffffffu, paint_share(c));
}

/* From `from` at a share of 0 to `to` at 256. */
static inline paint paint_mix(paint from, paint to, uint32_t share)
{
    uint32_t even = (from & 0xff00ffu) * (256 - share) + (to & 0xff00ffu) * share;
    uint32_t odd = (from >> 8 & 0xff00ffu) * (256 - share) + (to >> 8 & 0xff00ffu) * share;
    return (even >> 8 & 0xff00ffu) | (odd & 0xff00ff00u);
}
