/* Projects the shapes that are not snapped to pixels. Each function returns the shape's bounds. */
#pragma once

#include "draw/screen_shape.h"

/* Nothing is placed farther than this from the screen's corner. */
#define FARTHEST_PIXELS 100000.0f

/* The shape's corners go to `to_pixels`. */
struct box subpixel_project_polygon(const struct projection *projection,
                                    struct screen_shape *projected, const struct vec *corners,
                                    struct vec *to_pixels);

struct box subpixel_project_stroke(const struct projection *projection,
                                   struct screen_shape *projected);
