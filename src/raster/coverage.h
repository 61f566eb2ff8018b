/* Which part of its bounds a slanting line, a ring or a polygon touches in a few rows. */
#pragma once

#include "draw/screen_shape.h"

/*
 * Narrows a box within the shape's bounds to the columns that the shape may paint, and returns how
 * many parts that leaves: a ring may have one on each side of its hole. A part may be empty.
 */
int coverage_narrow(const struct screen_shape *projected, struct box box, struct box parts[2]);
