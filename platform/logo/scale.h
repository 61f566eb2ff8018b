/* Brings a picture to the size of the owner's logo. */
#pragma once

#include "draw/bitmap.h"

/*
 * From rows of bytes in the order blue, green, red, alpha, not premultiplied. It fills in all but
 * the revision, for `to->density`; the caller frees the pixels. False if there is no memory.
 */
bool scale_to_logo(struct bitmap *to, const uint8_t *bgra, int width, int height);
