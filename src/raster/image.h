/* Paints sprites and glyphs, straight from their text and bitmaps, at any scale and turn. */
#pragma once

#include "raster/kernels.h"

struct image_art {
    uint64_t glyphs[GLYPH_COUNT];
    paint letters[UINT8_MAX + 1]; /* those of the two ramps are set for each sprite */
    paint ramps[RAMP_COUNT][SHADES];
};

void image_art_init(struct image_art *art);

/* Paints the part of the shape that is in `box`. */
void image_paint(struct image_art *art, const struct kernels *kernels, struct patch *patch,
                 struct box box, const struct screen_shape *projected);
