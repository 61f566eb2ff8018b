/* The kernels, written once for any number of lanes. See lanes.h. */
#pragma once

#include "raster/kernels_shapes.h"

LANEWISE void blend_column(paint *at, int rows, pixels p)
{
    if (rows == TILE_PIXELS) {
#pragma GCC unroll 16
        for (int row = 0; row < TILE_PIXELS; row++) {
            put(at + row * PATCH_STRIDE, over(load(at + row * PATCH_STRIDE), p));
        }
        return;
    }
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

/* How a row of texels goes on, from the quickest way to the one that can do anything. */
enum covering {
    COVERS_NOTHING,
    COVERS_ALL,
    COVERS_SOME, /* each texel is opaque, clear or additive */
    COVERS_PARTLY
};

/* One row of texels at the screen's scale, between clear lanes. */
struct texel_row {
    enum covering covering;
    paint pixels[LANES + PATCH_WIDTH + 2 * LANES];
};

LANEWISE pixels restyled(pixels p, const struct screen_shape *projected)
{
    if (projected->shape->sprite.one_tone) {
        return (pixels)(p >> 24 == 0xff) & projected->paint;
    }
    return scaled(p & shape_paint(projected->shape, UINT32_MAX),
                  splat(paint_share(projected->shape->colour)));
}

/*
 * Each texel runs over into the next, which then overwrites it. None is wider than `puts` vectors,
 * unless that is 0.
 */
LANEWISE void spread(struct texel_row *line, const struct texels *texels, int row, int puts)
{
    const unsigned char *letters = texels->letters + texels->rows[row];
    const paint *paints = texels->paints;
    paint *first = line->pixels + LANES;
    paint in_any = 0, in_all = UINT32_MAX, in_any_raised = 0;
    int start = 0;
    put(line->pixels, splat(0));
    for (int i = 0, count = texels->column_count; i < count; start = texels->column_ends[i++]) {
        paint p = paints[letters[texels->columns[i]]];
        in_any |= p;
        in_all &= p;
        in_any_raised |= p + (1u << 24); /* an alpha of 0 or 255 becomes 1 or 0 */
        for (int x = 0; puts ? x < puts * LANES : start + x < texels->column_ends[i]; x += LANES) {
            put(first + start + x, splat(p));
        }
    }
    put(first + start, splat(0));
    line->covering = !in_any                                 ? COVERS_NOTHING
                     : texels->styled || in_any_raised >> 25 ? COVERS_PARTLY
                     : paint_is_opaque(in_all)               ? COVERS_ALL
                                                             : COVERS_SOME;
}

LANEWISE void repeat_texels(paint *at, pixels p, enum covering covering, int rows)
{
    pixels hidden = (pixels)((ints)p >> 31);
#pragma GCC unroll 4
    for (int row = 0; row < rows; row++, at += PATCH_STRIDE) {
        put(at, covering == COVERS_ALL    ? p
                : covering == COVERS_SOME ? add_bytes(load(at) & ~hidden, p)
                                          : over(load(at), p));
    }
}

/* `rows` is a constant. The first and the last vector may reach past the texels. */
LANEWISE void repeat_rows(paint *at, const paint *from, ptrdiff_t last, enum covering covering,
                          int rows)
{
    if (covering == COVERS_PARTLY) {
        for (ptrdiff_t x = 0; x <= last; x += LANES) {
            repeat_texels(at + x, load(from + x), COVERS_PARTLY, rows);
        }
        return;
    }
    ptrdiff_t x = 0;
    if (covering == COVERS_ALL) {
        repeat_texels(at, load(from), COVERS_SOME, rows);
        for (x = LANES; x < last; x += LANES) {
            repeat_texels(at + x, load(from + x), COVERS_ALL, rows);
        }
    }
    for (; x <= last; x += LANES) {
        repeat_texels(at + x, load(from + x), COVERS_SOME, rows);
    }
}

LANEWISE void repeat_line(struct patch *patch, struct box box, struct texel_row *line,
                          const struct screen_shape *styled)
{
    int left = box.left & -LANES;
    ptrdiff_t last = ((box.right - 1) & -LANES) - left;
    paint *from = line->pixels + LANES + left - box.left;
    for (ptrdiff_t x = 0; styled && x <= last; x += LANES) {
        put(from + x, restyled(load(from + x), styled));
    }
    paint *at = patch_at(patch, left, box.top);
    int rows = box.bottom - box.top;
    for (; rows >= 4; rows -= 4, at += 4 * PATCH_STRIDE) {
        repeat_rows(at, from, last, line->covering, 4);
    }
    if (rows & 2) {
        repeat_rows(at + rows % 2 * PATCH_STRIDE, from, last, line->covering, 2);
    }
    if (rows & 1) {
        repeat_rows(at, from, last, line->covering, 1);
    }
}

/* All lines are spread before any is read, since a load waits long for stores that it straddles. */
LANEWISE void stretch(struct patch *patch, struct box box, const struct texels *texels)
{
    struct texel_row lines[TILE_PIXELS];
    for (int i = 0; i < texels->row_count; i++) {
        if (texels->widest <= LANES) {
            spread(&lines[i], texels, i, 1);
        } else if (texels->widest <= 2 * LANES) {
            spread(&lines[i], texels, i, 2);
        } else {
            spread(&lines[i], texels, i, 0);
        }
    }
    struct box rows = box;
    for (int i = 0; i < texels->row_count; i++, rows.top = rows.bottom) {
        rows.bottom = box.top + texels->row_ends[i];
        if (lines[i].covering != COVERS_NOTHING) {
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

LANEWISE void store_row(paint *to, const paint *from, int width, bool aligned)
{
    for (const paint *end = from + width; from < end; from += TILE_PIXELS, to += TILE_PIXELS) {
#pragma GCC unroll 4
        for (int i = 0; i < TILE_PIXELS; i += LANES) {
            if (aligned) {
                put_past_cache(to + i, load(from + i));
            } else {
                put(to + i, load(from + i));
            }
        }
    }
}

/* The buffer is never read, so its lines are neither fetched nor left to crowd the cache. */
LANEWISE void store(const struct patch *patch, struct raster_target target)
{
    struct box area = patch->area;
    int width = area.right - area.left;
    int whole = width & -TILE_PIXELS;
    bool aligned = ((uintptr_t)target.pixels | target.pitch) % (TILE_PIXELS * sizeof(paint)) == 0;
    const paint *from = patch->pixels;
    for (int y = area.top; y < area.bottom; y++, from += PATCH_STRIDE) {
        if (aligned) {
            store_row(target_at(target, area.left, y), from, whole, true);
        } else {
            store_row(target_at(target, area.left, y), from, whole, false);
        }
    }
    for (int y = area.top; whole < width && y < area.bottom; y++) {
        memcpy(target_at(target, area.left + whole, y),
               patch->pixels + (y - area.top) * PATCH_STRIDE + whole,
               (width - whole) * sizeof(paint));
    }
}

static const struct kernels KERNELS = {fill,      stretch, stroke,    polygon,
                                       copy_tile, store,   await_puts};
