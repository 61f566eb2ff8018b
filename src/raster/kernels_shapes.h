/*
 * The kernels' strokes and polygons. Both go down one column of LANES pixels at a time, so what
 * depends on X is worked out once a column, and what depends on Y once a patch. See lanes.h.
 */
#pragma once

#include "raster/kernels_maths.h"

/* A value for each row of the patch. */
union rows {
    float of[TILE_PIXELS];
    floats lanes[TILE_PIXELS / LANES];
};

enum stroke_kind {
    STROKE_LINE,
    STROKE_DISC,
    STROKE_RING
};

/* A stroke as one column sees it. */
struct column {
    floats along, across; /* of a line, `along` is negated; of a disc or a ring, squared */
    floats opacity;       /* 0 outside the box */
};

/* The rows on which a line can reach a column: they move evenly from one column to the next. */
struct corridor {
    float middle_per_x, middle_at_origin, half_height;
};

LANEWISE union rows rows_of(struct slope slope, int top, int group)
{
    union rows rows;
#pragma GCC unroll 4
    for (int i = 0; i < COUNT_OF(rows.lanes); i++) {
        floats y = counting_from(top + i * LANES) + (float)(group - 1) / 2;
        rows.lanes[i] = y * slope.per_y + slope.at_origin;
    }
    return rows;
}

LANEWISE struct corridor corridor_of(const struct screen_stroke *s)
{
    if (fabsf(s->across.per_y) * PATCH_WIDTH <= s->visible) {
        return (struct corridor){0, 0, RASTER_MOST_PIXELS};
    }
    float inverse = 1 / s->across.per_y;
    float to_middle = s->across.per_x * (LANES - 1) / 2;
    return (struct corridor){-s->across.per_x * inverse,
                             -(s->across.at_origin + to_middle) * inverse,
                             (s->visible + fabsf(to_middle)) * fabsf(inverse)};
}

LANEWISE floats distance_from(const struct screen_stroke *s, enum stroke_kind kind,
                              struct column column, float along, float across)
{
    if (kind == STROKE_LINE) {
        floats beyond =
            max_lanes(gap_lanes(splat_float(along), column.along) - s->half_length, splat_float(0));
        floats aside = column.across + across;
        return sqrt_lanes(beyond * beyond + aside * aside);
    }
    floats distance = sqrt_lanes(column.along + across);
    return kind == STROKE_RING ? gap_lanes(distance, splat_float(s->radius)) : distance;
}

LANEWISE pixels share_at(const struct screen_stroke *s, floats distance, floats opacity)
{
    floats depth =
        min_lanes(max_lanes(s->outer - distance, splat_float(0)), splat_float(STROKE_FADE));
    return (pixels) __builtin_convertvector(depth * depth * opacity, ints);
}

/* The rows of the box, counted from the patch's top, that the stroke can reach in a column. */
LANEWISE void rows_reached(struct corridor corridor, int x, struct box box, int top,
                           ptrdiff_t reached[2])
{
    float middle = corridor.middle_per_x * (float)x + corridor.middle_at_origin + 1;
    reached[0] = max_int(box.top, (int)(middle - corridor.half_height)) - top;
    reached[1] = min_int(box.bottom, (int)(middle + corridor.half_height)) - top;
}

/* A disc or a ring, in the stroke's own units unless it says rows. */
struct circle {
    float outside, inside; /* squared: its edge, and that of a ring's hole or a disc's solid core */
    float middle_row, rows_per_unit;
    float half_column;
};

LANEWISE struct circle circle_of(const struct screen_stroke *s, enum stroke_kind kind, int group)
{
    float outside = s->radius + s->visible;
    float inside = kind == STROKE_RING
                       ? s->radius - s->visible
                       : s->outer - STROKE_FADE - fabsf(s->across.per_y) * (float)group;
    float rows_per_unit = 1 / s->across.per_y;
    return (struct circle){outside * outside, inside > 0 ? inside * inside : 0,
                           -s->across.at_origin * rows_per_unit, fabsf(rows_per_unit),
                           fabsf(s->along.per_x) * (LANES - 1) / 2};
}

/* Half the height of a circle, in rows, so far to the side of its centre. */
LANEWISE float half_chord_rows(struct circle circle, float radius_squared, float aside)
{
    float left = radius_squared - aside * aside;
    return sqrtf(left > 0 ? left : 0) * circle.rows_per_unit;
}

/* As rows_reached. True if all those rows are in a disc's solid core. */
LANEWISE bool rows_rounded(const struct screen_stroke *s, struct circle circle,
                           enum stroke_kind kind, int x, struct box box, int top,
                           ptrdiff_t reached[2])
{
    float aside = fabsf(((float)x + (float)(LANES - 1) / 2) * s->along.per_x + s->along.at_origin);
    float nearest = aside > circle.half_column ? aside - circle.half_column : 0;
    float outside = half_chord_rows(circle, circle.outside, nearest);
    float inside = half_chord_rows(circle, circle.inside, aside + circle.half_column);
    float middle = circle.middle_row;
    bool top_inside = (float)box.top > middle - inside;
    bool bottom_inside = (float)(box.bottom - 1) < middle + inside;
    float first = kind == STROKE_RING && top_inside ? middle + inside : middle - outside;
    float last = kind == STROKE_RING && bottom_inside ? middle - inside : middle + outside;
    reached[0] = max_int(box.top, (int)(first + 1)) - top;
    reached[1] = min_int(box.bottom, (int)(last + 1)) - top;
    return kind == STROKE_DISC && top_inside && bottom_inside;
}

LANEWISE void blend_hue(paint *at, paint hue, pixels share, bool additive)
{
    put(at, additive ? add_bytes(load(at), scaled(splat(hue), share))
                     : mixed(load(at), splat(hue), share));
}

/* The rows of a group share one part of the stroke. Only at the ends can a group be cut short. */
LANEWISE void blend_hue_group(paint *column, ptrdiff_t row, const ptrdiff_t reached[2], paint hue,
                              pixels share, bool additive)
{
    if (row >= reached[0] && row + GROUP_ROWS <= reached[1]) {
#pragma GCC unroll 4
        for (int i = 0; i < GROUP_ROWS; i++) {
            blend_hue(column + (row + i) * PATCH_STRIDE, hue, share, additive);
        }
        return;
    }
    for (ptrdiff_t i = row < reached[0] ? reached[0] : row; i < row + GROUP_ROWS && i < reached[1];
         i++) {
        blend_hue(column + i * PATCH_STRIDE, hue, share, additive);
    }
}

/* Each combination of the last three arguments, as constants, gets a loop of its own. */
LANEWISE void stroke_columns(struct patch *patch, struct box box, struct screen_stroke s,
                             enum stroke_kind kind, bool additive, int group)
{
    int top = patch->area.top;
    union rows along = rows_of(s.along, top, group);
    union rows across = rows_of(s.across, top, group);
    struct corridor corridor = corridor_of(&s);
    struct circle circle = circle_of(&s, kind, group);
    for (int i = 0; kind != STROKE_LINE && i < COUNT_OF(across.lanes); i++) {
        across.lanes[i] *= across.lanes[i];
    }
    paint *at = patch_at(patch, box.left & -LANES, top);
    for (int x = box.left & -LANES; x < box.right; x += LANES, at += LANES) {
        ptrdiff_t reached[2];
        if (kind == STROKE_LINE) {
            rows_reached(corridor, x, box, top, reached);
        } else if (rows_rounded(&s, circle, kind, x, box, top, reached) && !additive &&
                   s.opacity == 1) {
            cover_in_box(at + (box.top - top) * PATCH_STRIDE, box, x, splat(s.hue));
            continue;
        }
        floats to_centre = counting_from(x) * s.along.per_x + s.along.at_origin;
        struct column column = {
            kind == STROKE_LINE ? counting_from(x) * -s.along.per_x : to_centre * to_centre,
            counting_from(x) * s.across.per_x,
            (floats)((pixels)splat_float(s.opacity) & lanes_in(box, x)),
        };
        for (ptrdiff_t row = reached[0] & -group; row < reached[1]; row += group) {
            floats distance = distance_from(&s, kind, column, along.of[row], across.of[row]);
            pixels share = share_at(&s, distance, column.opacity);
            if (group == 1) {
                blend_hue(at + row * PATCH_STRIDE, s.hue, share, additive);
            } else {
                blend_hue_group(at, row, reached, s.hue, share, additive);
            }
        }
    }
}

LANEWISE void stroke_of_kind(struct patch *patch, struct box box, const struct screen_stroke *s,
                             bool additive, int group)
{
    if (s->half_length > 0) {
        stroke_columns(patch, box, *s, STROKE_LINE, additive, group);
    } else if (s->radius > 0) {
        stroke_columns(patch, box, *s, STROKE_RING, additive, group);
    } else {
        stroke_columns(patch, box, *s, STROKE_DISC, additive, group);
    }
}

LANEWISE void stroke(struct patch *patch, struct box box, const struct screen_stroke *s)
{
    bool additive = !paint_is_opaque(s->hue);
    if (s->rows > 1 && additive) {
        stroke_of_kind(patch, box, s, true, GROUP_ROWS);
    } else if (s->rows > 1) {
        stroke_of_kind(patch, box, s, false, GROUP_ROWS);
    } else if (additive) {
        stroke_of_kind(patch, box, s, true, 1);
    } else {
        stroke_of_kind(patch, box, s, false, 1);
    }
}

/* Sorts where an edge crosses each row in among the `count` crossings so far. A miss is infinity.
 */
LANEWISE void add_crossing(union rows *crossings, int count, struct vec upper, struct vec lower,
                           int top)
{
    float x_per_y = (lower.x - upper.x) / (lower.y - upper.y);
    for (int i = 0; i < COUNT_OF(crossings->lanes); i++) {
        floats y = counting_from(top + i * LANES) + 0.5f;
        pixels crosses = (pixels)((y >= upper.y) & (y < lower.y));
        floats x = upper.x + (y - upper.y) * x_per_y;
        x = (floats)select_lanes(crosses, (pixels)x, (pixels)splat_float(INFINITY));
        for (int k = 0; k < count; k++) {
            floats earlier = crossings[k].lanes[i];
            crossings[k].lanes[i] = min_lanes(earlier, x);
            x = max_lanes(earlier, x);
        }
        crossings[count].lanes[i] = x;
    }
}

LANEWISE void fill_between(struct patch *patch, struct box box, const union rows ends[2], paint p,
                           bool opaque)
{
    int top = patch->area.top;
    for (int x = box.left & -LANES; x < box.right; x += LANES) {
        floats centre = counting_from(x) + 0.5f;
        pixels inside_box = lanes_in(box, x);
        paint *at = patch_at(patch, x, top);
        for (ptrdiff_t row = box.top - top; row < box.bottom - top; row++) {
            pixels inside =
                (pixels)((centre >= ends[0].of[row]) & (centre < ends[1].of[row])) & inside_box;
            pixels background = load(at + row * PATCH_STRIDE);
            put(at + row * PATCH_STRIDE, opaque ? select_lanes(inside, splat(p), background)
                                                : over(background, splat(p) & inside));
        }
    }
}

/* The box, less those of its top rows that have no such crossing. */
LANEWISE struct box rows_crossed(const union rows *crossing, struct box box, int top)
{
    while (box.top < box.bottom && crossing->of[box.top - top] == INFINITY) {
        box.top++;
    }
    return box;
}

LANEWISE void polygon(struct patch *patch, struct box box, const struct screen_polygon *shape,
                      paint p)
{
    union rows crossings[DRAW_POLYGON_CORNERS];
    int count = 0;
    for (int i = 0, last = shape->count - 1; i < shape->count; last = i++) {
        struct edge edge = edge_between(shape->corners[last], shape->corners[i]);
        if (edge_passes(edge, box)) {
            add_crossing(crossings, count++, edge.upper, edge.lower, patch->area.top);
        }
    }
    for (int i = 0; i + 1 < count; i += 2) {
        struct box rows = i == 0 ? box : rows_crossed(&crossings[i], box, patch->area.top);
        if (paint_is_opaque(p)) {
            fill_between(patch, rows, &crossings[i], p, true);
        } else {
            fill_between(patch, rows, &crossings[i], p, false);
        }
    }
}
