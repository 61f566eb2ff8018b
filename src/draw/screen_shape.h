/*
 * A screen shape is a shape as it lands on the screen: turned, clipped and in pixels. Both
 * renderers draw these, so they agree on where every edge is.
 */
#pragma once

#include "draw/box.h"
#include "draw/draw.h"
#include "draw/frame.h"

#define GLYPH_SHADED_ROWS 5 /* the shading begins under the second row, and takes this many */
#define STROKE_FADE 16.0f
#define GROUP_ROWS 4

/* A sprite, a glyph or a bitmap, stretched over a frame. */
struct screen_image {
    struct box frame;
    bool sideways;           /* the art's rows run down the screen */
    bool mirror_x, mirror_y; /* the art runs against the screen's axis */
    int glyph;               /* the shape's, in as much detail as the frame can show */
};

/* A value that changes evenly over the screen. */
struct slope {
    float per_x, per_y, at_origin;
};

/*
 * `along` and `across` measure from the middle of the segment, at the centre of the pixel with
 * whole coordinates x and y. For a disc or a ring they lie along the screen's X and Y. The fade is
 * STROKE_FADE of their units wide: the hue's share, out of 256, is the opacity times the square of
 * how far the pixel is inside `outer`, up to that.
 */
struct screen_stroke {
    struct slope along, across;
    float half_length, radius, outer;
    float visible; /* a little less than `outer`: beyond it the share rounds to nothing */
    float opacity;
    int rows;  /* its strength is computed once for this many rows: 1 or GROUP_ROWS */
    paint hue; /* opaque, or additive */
};

struct screen_polygon {
    const struct vec *corners;
    int count;
};

struct screen_shape {
    enum shape_kind kind;
    paint paint;
    struct box bounds; /* it paints nothing outside these */
    struct box clip;
    const struct shape *shape;
    union {
        struct screen_image image;
        struct screen_stroke stroke;
        struct screen_polygon polygon;
    };
};

struct screen_list {
    int count;
    struct screen_shape shapes[LIST_SHAPES];
    struct vec corners[LIST_CORNERS];
};

/* From the canvas to one screen. */
struct projection {
    const struct viewport *viewport;
    enum quality_level quality;
    struct vec corner;             /* the canvas's, in pixels */
    struct vec pixels_x, pixels_y; /* how far a step of one unit along X, or Y, goes on screen */
    struct vec unit_x, unit_y; /* how far a step of one pixel along X, or Y, goes on the canvas */
    struct vec scale;          /* pixels a unit, along the screen's axes */
    float pixel;               /* the mean size of a pixel, in units */
    struct rect clip;          /* the last one seen */
    struct box clip_box;
};

/* A colour as paint, under the shape's blend. */
static inline paint shape_paint(const struct shape *shape, colour c)
{
    return paint_of(c) & (shape->blend == BLEND_ADD ? 0xffffffu : UINT32_MAX);
}

/* The paint of a glyph's ink on that row of its cell. */
static inline paint glyph_row_paint(const struct screen_shape *projected, int row)
{
    paint lower = shape_paint(projected->shape, projected->shape->glyph.lower);
    uint32_t share = (uint32_t)clamp_int(row - 1, 0, GLYPH_SHADED_ROWS) * 256 / GLYPH_SHADED_ROWS;
    return lower == projected->paint ? lower : paint_mix(projected->paint, lower, share);
}
