/* Paints sprites, glyphs and bitmaps, straight from their art, at any scale and turn. */
#pragma once

#include "draw/glyph.h"
#include "raster/kernels.h"

struct image_art {
    struct glyph_art latin[LATIN_GLYPHS];
    paint letters[UINT8_MAX + 1]; /* those of the two ramps are set for each sprite */
    paint ramps[RAMP_COUNT][SHADES];
};

void image_art_init(struct image_art *art);

/* Paints the part of the shape that is in `box`. */
void image_paint(struct image_art *art, const struct kernels *kernels, struct patch *patch,
                 struct box box, const struct screen_shape *projected);
