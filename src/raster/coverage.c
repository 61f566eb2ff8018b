#include "raster/coverage.h"

#include "raster/kernels.h"

static float lesser(float a, float b)
{
    return a < b ? a : b;
}

static float greater(float a, float b)
{
    return a > b ? a : b;
}

/* The columns of the box that lie between two positions. */
static struct box between(struct box box, float left, float right)
{
    box.left = (int)lesser(greater(left + 1, (float)box.left), (float)box.right);
    box.right = (int)lesser(greater(right + 1, (float)box.left), (float)box.right);
    return box;
}

/* A line keeps within its reach of the endless line through it. */
static struct box line_coverage(const struct screen_stroke *stroke, struct box box)
{
    struct slope across = stroke->across;
    if (fabsf(across.per_x) * RASTER_MOST_PIXELS < 1) {
        return box;
    }
    float inverse = 1 / across.per_x;
    float middle = (float)(box.top + box.bottom - 1) / 2;
    float x = -(across.per_y * middle + across.at_origin) * inverse;
    float drift = fabsf(across.per_y) * (middle - (float)box.top);
    float half_width = (stroke->visible + drift) * fabsf(inverse);
    return between(box, x - half_width, x + half_width);
}

static struct box polygon_coverage(const struct screen_polygon *polygon, struct box box)
{
    float left = INFINITY;
    float right = -INFINITY;
    for (int i = 0, last = polygon->count - 1; i < polygon->count; last = i++) {
        struct edge edge = edge_between(polygon->corners[last], polygon->corners[i]);
        if (edge_passes(edge, box)) {
            struct vec run = vec_sub(edge.lower, edge.upper);
            float above = greater((float)box.top - edge.upper.y, 0);
            float below = greater(edge.lower.y - (float)box.bottom, 0);
            float enters = edge.upper.x + above * (run.x / run.y);
            float leaves = edge.lower.x - below * (run.x / run.y);
            left = lesser(left, lesser(enters, leaves));
            right = greater(right, greater(enters, leaves));
        }
    }
    return between(box, left - 1, right);
}

static float half_chord(float radius, float from_centre)
{
    return radius > from_centre ? sqrtf(radius * radius - from_centre * from_centre) : 0;
}

static int round_coverage(const struct screen_stroke *stroke, struct box box, struct box parts[2])
{
    struct slope x = stroke->along;
    struct slope y = stroke->across;
    float top = y.per_y * (float)box.top + y.at_origin;
    float bottom = y.per_y * (float)(box.bottom - 1) + y.at_origin;
    bool top_nearer = fabsf(top) < fabsf(bottom);
    float nearest = top * bottom <= 0 ? 0 : fabsf(top_nearer ? top : bottom);
    float reach = stroke->visible;
    float outside = half_chord(stroke->radius + reach, nearest) / fabsf(x.per_x);
    float hole =
        half_chord(stroke->radius - reach, fabsf(top_nearer ? bottom : top)) / fabsf(x.per_x);
    float centre = -x.at_origin / x.per_x;
    if (hole < TILE_PIXELS) {
        parts[0] = between(box, centre - outside, centre + outside);
        return 1;
    }
    parts[0] = between(box, centre - outside, centre - hole);
    parts[1] = between(box, centre + hole, centre + outside);
    return 2;
}

int coverage_narrow(const struct screen_shape *projected, struct box box, struct box parts[2])
{
    parts[0] = box;
    if (box.right - box.left <= TILE_PIXELS) {
        return 1;
    }
    if (projected->kind == SHAPE_POLYGON) {
        parts[0] = polygon_coverage(&projected->polygon, box);
    } else if (projected->kind == SHAPE_STROKE && projected->stroke.half_length > 0) {
        parts[0] = line_coverage(&projected->stroke, box);
    } else if (projected->kind == SHAPE_STROKE) {
        return round_coverage(&projected->stroke, box, parts);
    }
    return 1;
}
