/* The kernels, written once for any number of lanes. See lanes.h. */
#pragma once

#include "raster/kernels_shapes.h"

LANEWISE void cover_column(paint *at, int rows, pixels p)
{
    if (rows == TILE_PIXELS) {
#pragma GCC unroll 16
        for (int row = 0; row < TILE_PIXELS; row++) {
            put(at + row * PATCH_STRIDE, p);
        }
        return;
    }
    for (; rows > 0; rows--, at += PATCH_STRIDE) {
        put(at, p);
    }
}

LANEWISE void cover_part_of_column(paint *at, int rows, pixels p, pixels lanes)
{
#pragma GCC unroll 4
    for (int row = 0; row < rows; row++, at += PATCH_STRIDE) {
        put(at, select_lanes(lanes, p, load(at)));
    }
}

/* `at` is the top of the box in the column at `x`. */
LANEWISE void cover_in_box(paint *at, struct box box, int x, pixels p)
{
    if (x >= box.left && x + LANES <= box.right) {
        cover_column(at, box.bottom - box.top, p);
    } else {
        cover_part_of_column(at, box.bottom - box.top, p, lanes_in(box, x));
    }
}

LANEWISE void blend_column(paint *at, int rows, pixels p)
{
    for (; rows > 0; rows--, at += PATCH_STRIDE) {
        put(at, over(load(at), p));
    }
}

LANEWISE void fill(struct patch *patch, struct box box, paint p)
{
    int rows = box.bottom - box.top;
    paint *at = patch_at(patch, box.left & -LANES, box.top);
    for (int x = box.left & -LANES; x < box.right; x += LANES, at += LANES) {
        if (paint_is_opaque(p)) {
            cover_in_box(at, box, x, splat(p));
        } else {
            blend_column(at, rows, splat(p) & lanes_in(box, x));
        }
    }
}

/* One row of texels at the screen's scale, between clear lanes. */
struct texel_row {
    paint in_any, in_all; /* the bits of its texels */
    paint pixels[LANES + PATCH_WIDTH + LANES];
};

/* Each texel runs over into the next, which then overwrites it. */
LANEWISE void spread(struct texel_row *line, const struct texels *texels, int row, bool wide)
{
    const unsigned char *letters = texels->letters + texels->rows[row];
    const paint *paints = texels->paints;
    paint *first = line->pixels + LANES;
    pixels in_any = splat(0);
    pixels in_all = splat(UINT32_MAX);
    int start = 0;
    put(line->pixels, splat(0));
    for (int i = 0, count = texels->column_count; i < count; start = texels->column_ends[i++]) {
        pixels p = splat(paints[letters[texels->columns[i]]]);
        in_any |= p;
        in_all &= p;
        put(first + start, p);
        for (int x = start + LANES; wide && x < texels->column_ends[i]; x += LANES) {
            put(first + x, p);
        }
    }
    put(first + start, splat(0));
    line->in_any = in_any[0];
    line->in_all = in_all[0];
}

LANEWISE pixels restyled(pixels p, const struct screen_shape *projected)
{
    if (projected->shape->sprite.one_tone) {
        return (pixels)(p >> 24 == 0xff) & projected->paint;
    }
    return scaled(p & shape_paint(projected->shape, UINT32_MAX),
                  splat(paint_share(projected->shape->colour)));
}

LANEWISE void repeat_line(struct patch *patch, struct box box, const struct texel_row *line,
                          const struct screen_shape *styled)
{
    int rows = box.bottom - box.top;
    bool opaque = paint_is_opaque(line->in_all) && !styled;
    paint *at = patch_at(patch, box.left & -LANES, box.top);
    for (int x = box.left & -LANES; x < box.right; x += LANES, at += LANES) {
        pixels p = load(line->pixels + LANES + x - box.left);
        if (opaque) {
            cover_in_box(at, box, x, p);
        } else {
            blend_column(at, rows, styled ? restyled(p, styled) : p);
        }
    }
}

/* All lines are spread before any is read, since a load waits long for stores that it straddles. */
LANEWISE void stretch(struct patch *patch, struct box box, const struct texels *texels)
{
    struct texel_row lines[TILE_PIXELS];
    for (int i = 0; i < texels->row_count; i++) {
        if (texels->widest > LANES) {
            spread(&lines[i], texels, i, true);
        } else {
            spread(&lines[i], texels, i, false);
        }
    }
    struct box rows = box;
    for (int i = 0; i < texels->row_count; i++, rows.top = rows.bottom) {
        rows.bottom = box.top + texels->row_ends[i];
        if (lines[i].in_any) {
            repeat_line(patch, rows, &lines[i], texels->styled);
        }
    }
}

LANEWISE void copy_tile_row(paint *to, const paint *from)
{
#pragma GCC unroll 4
    for (int i = 0; i < TILE_PIXELS; i += LANES) {
        put(to + i, load(from + i));
    }
}

LANEWISE void copy_tile(paint *to, int to_stride, const paint *from, int from_stride)
{
#pragma GCC unroll 16
    for (int row = 0; row < TILE_PIXELS; row++, to += to_stride, from += from_stride) {
        copy_tile_row(to, from);
    }
}

LANEWISE void store(const struct patch *patch, struct raster_target target)
{
    struct box area = patch->area;
    int width = area.right - area.left;
    int whole = width & -TILE_PIXELS;
    const paint *from = patch->pixels;
    for (int y = area.top; y < area.bottom; y++, from += PATCH_STRIDE) {
        paint *to = target_at(target, area.left, y);
        for (int x = 0; x < whole; x += TILE_PIXELS) {
            copy_tile_row(to + x, from + x);
        }
        if (whole < width) {
            memcpy(to + whole, from + whole, (width - whole) * sizeof(paint));
        }
    }
}

static const struct kernels KERNELS = {fill, stretch, stroke, polygon, copy_tile, store};
