/* Points and rectangles. X grows to the right and Y downward. */
#pragma once

#include <math.h>

#include "base/basics.h"

struct vec {
    float x, y;
};

struct rect {
    float x, y, w, h;
};

static inline struct vec vec(float x, float y)
{
    return (struct vec){x, y};
}

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline struct vec vec_scale(struct vec v, float factor)
{
    return vec(v.x * factor, v.y * factor);
}

static inline float vec_dot(struct vec a, struct vec b)
{
    return a.x * b.x + a.y * b.y;
}

/* IEEE 754 rounds a square root exactly, so this is the same on every processor. */
static inline float vec_length(struct vec v)
{
    return sqrtf(vec_dot(v, v));
}

static inline struct rect rect(float x, float y, float w, float h)
{
    return (struct rect){x, y, w, h};
}

/* The same direction at length 1; zero stays zero. */
struct vec vec_unit(struct vec v);

struct vec rect_centre(struct rect r);
struct rect rect_around(struct vec centre, float w, float h);

/* Smaller by `by` on every side. */
struct rect rect_inset(struct rect r, float by);

/* What both cover; its width or height is 0 if that is nothing. */
struct rect rect_intersection(struct rect a, struct rect b);

bool rect_contains(struct rect r, struct vec point);

static inline bool rect_overlaps(struct rect a, struct rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h && a.w > 0 &&
           a.h > 0 && b.w > 0 && b.h > 0;
}
