/* A rock is cut like a gem: a top of three peaks, and faces that slope from them to its edge. */
#include "games/asteroid-run/view/parts.h"

/* There are many rocks, so each edge is one soft stroke and not a beam's two. */
#define EDGE_WIDTH 0.35f
#define EDGE_GLOW 1.4f
#define EDGE_TRIM 0.45f

#define PEAKS 3
#define CORNERS_A_PEAK (AR_ROCK_CORNERS / PEAKS)

static const struct vec SPOKES[AR_ROCK_CORNERS] = {
    {1, 0},           {0.766f, 0.643f},  {0.174f, 0.985f},
    {-0.5f, 0.866f},  {-0.94f, 0.342f},  {-0.94f, -0.342f},
    {-0.5f, -0.866f}, {0.174f, -0.985f}, {0.766f, -0.643f},
};

static colour stone(enum ramp ramp, float light)
{
    colour night = colour_mix(INK, shade(ramp, 0), 0.25f);
    colour day = colour_mix(INK, shade(ramp, 1), 0.62f);
    return colour_mix(night, day, light * light);
}

static void draw_slope(const struct ar_gc *gc, const struct vec *corners, int count, enum ramp ramp)
{
    struct vec edge = vec_sub(corners[count - 1], corners[1]);
    ar_fill(gc, corners, count, stone(ramp, ar_sunlight(gc, vec(edge.y, -edge.x))));
}

static void draw_faces(const struct ar_gc *gc, const struct vec *rim, enum ramp ramp)
{
    struct vec peaks[PEAKS];
    for (int i = 0; i < PEAKS; i++) {
        const struct vec *below = &rim[i * CORNERS_A_PEAK];
        peaks[i] = ar_along(vec_scale(below[1], 0.36f), below[i % 2 * 2], 0.17f);
    }
    for (int i = 0; i < PEAKS; i++) {
        const struct vec *below = &rim[i * CORNERS_A_PEAK];
        draw_slope(gc, (struct vec[]){peaks[i], below[0], below[1], below[2]}, 4, ramp);
        draw_slope(gc, (struct vec[]){peaks[i], below[2], below[3], peaks[(i + 1) % PEAKS]}, 4,
                   ramp);
    }
    ar_fill(gc, peaks, PEAKS, stone(ramp, 0.62f));
}

/* A small rock has one peak. */
static void draw_few_faces(const struct ar_gc *gc, const struct vec *rim, enum ramp ramp)
{
    for (const struct vec *it = rim; it < rim + AR_ROCK_CORNERS; it += CORNERS_A_PEAK) {
        draw_slope(gc, (struct vec[]){{0.15f, 0}, it[0], it[1], it[2], it[3]}, 5, ramp);
    }
}

/* The light of two edges adds up at a corner, so each stops just short of it. */
static void draw_edges(const struct ar_gc *gc, const struct vec *rim, enum ramp ramp)
{
    colour light = colour_mix(shade(ramp, 2), shade(ramp, 3), 0.45f);
    draw_blend(gc->list, BLEND_ADD);
    for (int i = 0; i < AR_ROCK_CORNERS; i++) {
        struct vec trim = vec_scale(vec_unit(vec_sub(rim[i + 1], rim[i])), EDGE_TRIM / gc->scale);
        ar_line(gc, vec_add(rim[i], trim), vec_sub(rim[i + 1], trim), EDGE_WIDTH, EDGE_GLOW, light);
    }
    draw_blend(gc->list, BLEND_NORMAL);
}

static void draw_cargo(const struct ar_gc *gc, enum ar_power power, int ticks)
{
    static const struct vec GEM[] = {{0.3f, 0}, {0, 0.19f}, {-0.3f, 0}, {0, -0.19f}, {0.3f, 0}};
    enum ramp ramp = ar_power_look(power).ramp;
    float gleam = ar_pulse(ticks, TICKS_PER_SECOND);
    ar_light(gc, vec(0, 0), 0.7f, colour_fade(shade(ramp, 2), 0.6f + 0.3f * gleam));
    ar_fill(gc, GEM, COUNT_OF(GEM) - 1, shade(ramp, 2));
    ar_fill(gc, GEM, 3, colour_mix(shade(ramp, 3), WHITE, gleam));
    ar_beam(gc, GEM, COUNT_OF(GEM), ramp);
}

void ar_draw_rock(const struct ar_gc *field, const struct ar_rock *rock, enum ramp ramp, int ticks)
{
    struct ar_gc gc = ar_gc_at(field, rock->body.at, rock->angle, rock->body.radius);
    struct vec rim[AR_ROCK_CORNERS + 1];
    for (int i = 0; i < AR_ROCK_CORNERS; i++) {
        rim[i] = vec_scale(SPOKES[i], rock->corners[i]);
    }
    rim[AR_ROCK_CORNERS] = rim[0];
    if (rock->size == AR_SMALL) {
        draw_few_faces(&gc, rim, ramp);
    } else {
        draw_faces(&gc, rim, ramp);
    }
    draw_edges(&gc, rim, ramp);
    if (rock->cargo != AR_NO_POWER) {
        draw_cargo(&gc, rock->cargo, ticks);
    }
}
