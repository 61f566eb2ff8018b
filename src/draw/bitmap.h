/* A picture in full colour, such as the owner's logo. */
#pragma once

#include "base/basics.h"
#include "base/geometry.h"

/* The room that the owner's logo is scaled into, in canvas units. */
#define OWNER_LOGO_WIDTH 160
#define OWNER_LOGO_HEIGHT 64

/* No bitmap is larger than that room at this density. */
#define BITMAP_MOST_DENSITY 4

struct bitmap {
    int width, height;
    int density;       /* pixels to a canvas unit */
    unsigned revision; /* from 1; it differs whenever the pixels do */
    bool dark;         /* it has clear parts, and the rest would be lost on a dark ground */
    uint32_t *pixels;  /* 0xAARRGGBB, premultiplied; NULL if there is no picture */
};

static inline struct vec bitmap_size(const struct bitmap *bitmap)
{
    return vec_scale(vec((float)bitmap->width, (float)bitmap->height), 1 / (float)bitmap->density);
}
