/* Arithmetic on LANES pixels at once. See lanes.h. */
#pragma once

#include <string.h>

#include "raster/kernels.h"

LANEWISE pixels load(const paint *from)
{
    pixels p;
    memcpy(&p, from, sizeof p);
    return p;
}

LANEWISE void put(paint *to, pixels p)
{
    memcpy(to, &p, sizeof p);
}

#ifndef LANES_STREAM
/* `to` is aligned. Other processors may not see it before await_puts. */
LANEWISE void put_past_cache(paint *to, pixels p)
{
    put(to, p);
}

LANEWISE void await_puts(void)
{
}
#endif

#ifndef LANES_INTERLEAVE
LANEWISE halves in_both_halves(pixels share)
{
    return (halves)(share | share << 16);
}

LANEWISE pixels high_bytes(halves even, halves odd)
{
    return (pixels)(even >> 8 | (odd & 0xff00));
}
#endif

LANEWISE pixels splat(paint p)
{
    return (pixels){0} + p;
}

LANEWISE floats splat_float(float value)
{
    return value - (floats){0};
}

LANEWISE ints lane_numbers(void)
{
    static const paint NUMBERS[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return (ints)load(NUMBERS);
}

LANEWISE pixels select_lanes(pixels lanes, pixels there, pixels elsewhere)
{
    return (there & lanes) | (elsewhere & ~lanes);
}

/* `first`, and the numbers that follow it. */
LANEWISE floats counting_from(int first)
{
    return __builtin_convertvector(lane_numbers() + first, floats);
}

/* All ones in the lanes of the column at `x` that are in the box. */
LANEWISE pixels lanes_in(struct box box, int x)
{
    return (pixels)((lane_numbers() + x >= box.left) & (lane_numbers() + x < box.right));
}

/* `share` is out of 256. */
LANEWISE pixels scaled(pixels p, pixels share)
{
    halves factor = in_both_halves(share);
    return high_bytes(((halves)p & 0xff) * factor, ((halves)p >> 8) * factor);
}

LANEWISE pixels over(pixels background, pixels p)
{
    return add_bytes(scaled(background, 256 - (p >> 24) - (p >> 31)), p);
}

/* From `from` at a share of 0 to `to` at 256. Each byte's difference wraps, and wraps back. */
LANEWISE pixels mixed(pixels from, pixels to, pixels share)
{
    halves factor = in_both_halves(share);
    halves even = ((halves)to & 0xff) - ((halves)from & 0xff);
    halves odd = ((halves)to >> 8) - ((halves)from >> 8);
    return (pixels)((bytes)from + (bytes)high_bytes(even * factor, odd * factor));
}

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
