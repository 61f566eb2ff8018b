/* Fits a picture into the room for the owner's logo. The caller frees the new pixels. */
#pragma once

#include "draw/bitmap.h"

struct pixels {
    uint8_t *bgra; /* not premultiplied; NULL for no picture */
    int width, height;
};

/* For that many pixels to a canvas unit. No picture if there is no memory. */
struct pixels scale_to_logo(struct pixels source, int density);

/* The same, for `to->density`. */
void scale_to_bitmap(struct bitmap *to, struct pixels source);
