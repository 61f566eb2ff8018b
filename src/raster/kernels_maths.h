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

LANEWISE floats abs_lanes(floats r)
{
    return (floats)((pixels)r & 0x7fffffffu);
}

/* `share` is out of 256. */
LANEWISE pixels scaled(pixels p, pixels share)
{
    halves factor = (halves)(share | share << 16);
    halves even = ((halves)p & 0xff) * factor >> 8;
    halves odd = ((halves)p >> 8) * factor & 0xff00;
    return (pixels)(even | odd);
}

LANEWISE pixels over(pixels background, pixels p)
{
    return add_bytes(scaled(background, 256 - (p >> 24) - (p >> 31)), p);
}

/* From `from` at a share of 0 to `to` at 256. Each byte's difference wraps, and wraps back. */
LANEWISE pixels mixed(pixels from, pixels to, pixels share)
{
    halves factor = (halves)(share | share << 16);
    halves even = (((halves)to & 0xff) - ((halves)from & 0xff)) * factor >> 8;
    halves odd = (((halves)to >> 8) - ((halves)from >> 8)) * factor & 0xff00;
    return (pixels)((bytes)from + (bytes)(even | odd));
}
