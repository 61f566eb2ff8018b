/* The one transform between the canvas and the screen's pixels. */
#pragma once

#include "base/geometry.h"

struct viewport {
    int width, height; /* of the screen's mode, in pixels */
    int rotate;        /* the picture is turned this far clockwise: 0, 90, 180 or 270 */
    struct vec canvas; /* its size in whole units */
    struct vec scale;  /* pixels a unit, along the canvas's own axes; whole wherever it can be */
    struct vec origin; /* the canvas's corner in pixels, before rotation */
};

/* `margin` is in percent of each edge. `aspect` is the glass's width over height, 0 for auto. */
struct viewport viewport_fit(int width, int height, int rotate, int margin, float aspect);

struct vec viewport_to_pixels(const struct viewport *viewport, struct vec point);
struct vec viewport_to_canvas(const struct viewport *viewport, struct vec pixel);
