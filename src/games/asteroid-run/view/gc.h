/*
 * A graphics context: a draw list with a transform and an opacity. Points and radii are in the
 * shape's own coordinates, where it faces +X. Line widths and glows are in canvas units, so they
 * do not change with the shape's size.
 */
#pragma once

#include "games/asteroid-run/field.h"

#define AR_HAIRLINE 0.35f
#define AR_LINE 0.55f
#define AR_GLOW 1.9f

struct ar_gc {
    struct draw_list *list;
    struct vec origin, x_axis, y_axis; /* on the canvas */
    float scale;
    float opacity;
    float heat; /* 0 to 1: how far a hull is lit up, as when it is hit */
};

/* Half of an outline that is the same on both sides, from nose to tail. */
struct ar_hull {
    int count;
    struct vec corners[10]; /* each in sight of the origin, the first and the last on the X axis */
};

struct ar_gc ar_gc(struct draw_list *list, struct vec origin, float scale);
struct ar_gc ar_gc_at(const struct ar_gc *gc, struct vec at, float angle, float size);

/* The same gc with Y the other way, for a shape's second side. */
struct ar_gc ar_gc_mirror(const struct ar_gc *gc);

/* The same context at a part of its opacity. */
struct ar_gc ar_gc_fade(const struct ar_gc *gc, float opacity);

struct vec ar_gc_to_canvas(const struct ar_gc *gc, struct vec point);

void ar_line(const struct ar_gc *gc, struct vec from, struct vec to, float width, float glow,
             colour c);
void ar_disc(const struct ar_gc *gc, struct vec centre, float radius, float glow, colour c);
void ar_ring(const struct ar_gc *gc, struct vec centre, float radius, float width, float glow,
             colour c);
void ar_fill(const struct ar_gc *gc, const struct vec *corners, int count, colour c);

/* The smallest star. */
void ar_speck(const struct ar_gc *gc, struct vec at, colour c);

/* A soft light that fades to nothing at `radius`. */
void ar_light(const struct ar_gc *gc, struct vec centre, float radius, colour c);

/* A line as a vector monitor draws it: a bright core in a halo of the ramp's colour. */
void ar_beam(const struct ar_gc *gc, const struct vec *points, int count, enum ramp ramp);
void ar_beam_ring(const struct ar_gc *gc, struct vec centre, float radius, enum ramp ramp);

/* Lines from point to point, `width` wide in the shape's own units. */
void ar_stroke(const struct ar_gc *gc, const struct vec *points, int count, float width, colour c);

/* 0 to 1: how much a face that leans this way is lit from the upper left. */
float ar_sunlight(const struct ar_gc *gc, struct vec lean);

/* A body of lit facets in a beam's outline. */
void ar_draw_hull(const struct ar_gc *gc, const struct ar_hull *hull, enum ramp ramp);

/* A list of points as the array and the count that the functions above take. */
#define AR_PATH(...) (struct vec[]){__VA_ARGS__}, COUNT_OF(((struct vec[]){__VA_ARGS__}))

/* Swings smoothly from 0 to 1 and back, once in `period` ticks. */
float ar_pulse(int ticks, int period);
