/* Convex pieces, cut out and clipped on the CPU, since a change of scissor would end a batch. */
#pragma once

#include "base/geometry.h"
#include "draw/box.h"

/* A quad gains at most a corner at each side of a box. */
#define OUTLINE_CORNERS 8

struct outline {
    int count;
    struct vec corners[OUTLINE_CORNERS];
};

/* Leaves what is inside the box of a convex outline with three or four corners. */
void outline_clip(struct outline *outline, struct box box);

/* Ear clipping: takes a triangle, and with it a corner, off a simple polygon. */
struct outline outline_cut_ear(struct vec *corners, int *count);
