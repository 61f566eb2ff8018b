#include "base/geometry.h"

struct vec vec_unit(struct vec v)
{
    float length = vec_length(v);
    return length > 0 ? vec(v.x / length, v.y / length) : v;
}

struct vec rect_centre(struct rect r)
{
    return vec(r.x + r.w / 2, r.y + r.h / 2);
}

struct rect rect_around(struct vec centre, float w, float h)
{
    return rect(centre.x - w / 2, centre.y - h / 2, w, h);
}

struct rect rect_inset(struct rect r, float by)
{
    return rect(r.x + by, r.y + by, r.w - 2 * by, r.h - 2 * by);
}

struct rect rect_intersection(struct rect a, struct rect b)
{
    float left = fmaxf(a.x, b.x);
    float top = fmaxf(a.y, b.y);
    float right = fminf(a.x + a.w, b.x + b.w);
    float bottom = fminf(a.y + a.h, b.y + b.h);
    return rect(left, top, fmaxf(right - left, 0), fmaxf(bottom - top, 0));
}

bool rect_contains(struct rect r, struct vec point)
{
    return point.x >= r.x && point.x < r.x + r.w && point.y >= r.y && point.y < r.y + r.h;
}
