/* A globe of lit panels in a wire frame, dim enough to stay behind the game. */
#include "games/asteroid-run/view/parts.h"

#define BELTS 8
#define SAG 0.2f /* of the equator, as the globe is seen from a little above */
#define LEAST_LIGHT 0.08f
#define RING_SEGMENTS 20
#define RING_FLATNESS 0.26f

/* A point of the globe, whose radius is 1, from the headings of its latitude and longitude. */
static struct vec node(struct vec level, struct vec turn)
{
    return vec(-level.y * turn.x, level.y * (SAG * level.y * turn.y) - level.x);
}

/* 0 on the night side, and 1 where the sun is overhead. */
static float daylight(const struct ar_gc *gc, struct vec point)
{
    float sunward = (2 * ar_sunlight(gc, point) - 1) * vec_length(point);
    return clamp_float(0.8f * sunward + 0.4f * sqrtf(fmaxf(1 - vec_dot(point, point), 0)), 0, 1);
}

static colour night_of(enum ramp ramp)
{
    return colour_mix(INK, shade(ramp, 0), 0.15f);
}

static void draw_panel(const struct ar_gc *gc, const struct vec *levels, const struct vec *turns,
                       enum ramp ramp, colour day)
{
    struct vec panel[] = {node(levels[0], turns[0]), node(levels[0], turns[1]),
                          node(levels[1], turns[1]), node(levels[1], turns[0])};
    float light = daylight(gc, vec_scale(vec_add(panel[0], panel[2]), 0.5f));
    colour night = night_of(ramp);
    if (light > LEAST_LIGHT) {
        ar_fill(gc, panel, COUNT_OF(panel), colour_mix(night, day, light));
        colour wire = colour_mix(night, shade(ramp, 1), 0.25f + 0.6f * light);
        ar_line(gc, panel[0], panel[1], AR_HAIRLINE, 0, wire);
        ar_line(gc, panel[0], panel[3], AR_HAIRLINE, 0, wire);
    }
}

/* Home, which is blue, has land. The others are banded. */
static colour surface(enum ramp ramp, int belt, int gore)
{
    static const char LAND[BELTS][BELTS + 1] = {"........", ".##..#..", "###..##.", ".#...###",
                                                "..#...#.", ".###....", "..#..##.", "........"};
    if (ramp == RAMP_BLUE) {
        enum ramp ground = LAND[belt][gore] == '#' ? RAMP_GREEN : RAMP_BLUE;
        return colour_mix(shade(ground, 0), shade(ground, 1), 0.45f);
    }
    float band = (float)(random_hash((uint64_t)ramp * BELTS + belt) % 4);
    return colour_mix(shade(ramp, 0), shade(ramp, 1), 0.11f * band);
}

static void draw_globe(const struct ar_gc *gc, enum ramp ramp)
{
    struct vec limb[2 * BELTS];
    for (int i = 0; i < COUNT_OF(limb); i++) {
        limb[i] = trig_heading(PI * (float)i / BELTS);
    }
    ar_fill(gc, limb, COUNT_OF(limb), night_of(ramp));
    for (int belt = 0; belt < BELTS; belt++) {
        for (int gore = 0; gore < BELTS; gore++) {
            draw_panel(gc, &limb[belt], &limb[gore], ramp, surface(ramp, belt, gore));
        }
    }
    colour air = colour_mix(shade(ramp, 0), shade(ramp, 1), 0.5f);
    ar_ring(gc, vec(0, 0), 0.99f, 0.018f * gc->scale, AR_GLOW, air);
}

/* The nearer half of the rings for a `side` of 1, and the farther for -1. */
static void draw_rings(const struct ar_gc *gc, float side, enum ramp ramp)
{
    colour c = colour_mix(shade(ramp, 0), shade(ramp, 1), 0.45f);
    struct vec from = vec(1, 0);
    for (int i = 1; i <= RING_SEGMENTS; i++) {
        struct vec to = trig_heading(PI * (float)i / RING_SEGMENTS);
        to.y *= side * RING_FLATNESS;
        ar_line(gc, vec_scale(from, 1.55f), vec_scale(to, 1.55f), 2 * AR_LINE, 0, c);
        ar_line(gc, vec_scale(from, 1.85f), vec_scale(to, 1.85f), AR_HAIRLINE, 0, c);
        from = to;
    }
}

void ar_draw_planet(const struct ar_gc *gc, enum ramp ramp, bool ringed)
{
    if (ringed) {
        draw_rings(gc, -1, ramp);
    }
    draw_globe(gc, ramp);
    if (ringed) {
        draw_rings(gc, 1, ramp);
    }
}
