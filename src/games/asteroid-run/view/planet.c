/* A globe of lit panels in a wire frame, dim enough to stay behind the game. */
#include "games/asteroid-run/view/parts.h"

#define BELTS 8
#define SAG 0.2f /* of the equator, as the globe is seen from a little above */
#define LEAST_LIGHT 0.08f
#define RING_SEGMENTS 20
#define RING_FLATNESS 0.26f

struct planet {
    struct vec at; /* as parts of the field */
    float radius, tilt;
    bool ringed;
};

static const struct planet PLANETS[] = {
    {{0.8f, 0.72f}, 70, -0.35f, true}, {{0.13f, 0.9f}, 150, 0.4f, false},
    {{0.22f, 0.27f}, 56, 0.45f, true}, {{0.88f, 0.94f}, 185, -0.45f, false},
    {{0.77f, 0.25f}, 62, 0.3f, true},  {{0.17f, 0.32f}, 88, -0.3f, false},
};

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

static void draw_globe(const struct ar_gc *gc, enum ramp ramp)
{
    struct vec limb[2 * BELTS];
    for (int i = 0; i < COUNT_OF(limb); i++) {
        limb[i] = trig_heading(PI * (float)i / BELTS);
    }
    ar_fill(gc, limb, COUNT_OF(limb), night_of(ramp));
    for (int belt = 0; belt < BELTS; belt++) {
        colour day = colour_mix(shade(ramp, 0), shade(ramp, 1), belt % 2 ? 0.2f : 0);
        for (int gore = 0; gore < BELTS; gore++) {
            draw_panel(gc, &limb[belt], &limb[gore], ramp, day);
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

static const struct planet *planet_of(const struct ar_state *game)
{
    return &PLANETS[(game->wave - 1) % COUNT_OF(PLANETS)];
}

struct vec ar_planet_place(const struct ar_state *game)
{
    struct vec at = planet_of(game)->at;
    return vec(at.x * game->field.x, at.y * game->field.y);
}

void ar_draw_planet(const struct ar_gc *field, const struct ar_state *game)
{
    const struct planet *planet = planet_of(game);
    enum ramp ramp = ar_theme(game).sky;
    struct ar_gc gc = ar_gc_at(field, ar_planet_place(game), planet->tilt, planet->radius);
    if (planet->ringed) {
        draw_rings(&gc, -1, ramp);
    }
    draw_globe(&gc, ramp);
    if (planet->ringed) {
        draw_rings(&gc, 1, ramp);
    }
}
