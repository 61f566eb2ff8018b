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
    if (ramp == RAMP_YELLOW) { /* gold shines */
        return colour_mix(shade(ramp, 0), shade(ramp, 2), 0.15f + 0.85f * light * light);
    }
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

static void draw_glint(const struct ar_gc *gc, int ticks)
{
    float ray = 0.15f + 0.35f * ar_pulse(ticks, TICKS_PER_SECOND);
    ar_line(gc, vec(0.3f - ray, -0.3f), vec(0.3f + ray, -0.3f), AR_LINE, 0.6f, WHITE);
    ar_line(gc, vec(0.3f, -0.3f - ray), vec(0.3f, -0.3f + ray), AR_LINE, 0.6f, WHITE);
}

/* Ice has three long points, and iron is blunt. */
static float corner_of(const struct ar_rock *rock, int i)
{
    if (rock->kind == AR_ICE) {
        return rock->corners[i] * 0.4f + (i % CORNERS_A_PEAK == 0   ? 0.9f
                                          : i % CORNERS_A_PEAK == 1 ? 0.25f
                                                                    : 0.6f);
    }
    return rock->kind == AR_IRON ? 0.5f + rock->corners[i] / 1.8f : rock->corners[i];
}

void ar_draw_rock(const struct ar_gc *field, const struct ar_rock *rock, enum ramp ramp, int ticks)
{
    struct ar_gc gc = ar_gc_at(field, rock->body.at, rock->angle, rock->body.radius);
    struct vec rim[AR_ROCK_CORNERS + 1];
    for (int i = 0; i < AR_ROCK_CORNERS; i++) {
        rim[i] = vec_scale(SPOKES[i], corner_of(rock, i));
    }
    rim[AR_ROCK_CORNERS] = rim[0];
    if (rock->kind == AR_ICE) {
        ar_draw_ice(&gc, rim, rock->size == AR_SMALL);
    } else if (rock->kind == AR_IRON) {
        ar_draw_iron(&gc, rim, rock);
    } else if (rock->kind == AR_MAGMA) {
        ar_draw_magma(&gc, rim, ticks);
    } else {
        (rock->size == AR_SMALL ? draw_few_faces : draw_faces)(&gc, rim, ramp);
    }
    draw_edges(&gc, rim, ramp);
    if (rock->kind == AR_GOLD) {
        draw_glint(&gc, ticks);
    } else if (rock->cargo != AR_NO_POWER) {
        draw_cargo(&gc, rock->cargo, ticks);
    }
}

struct ar_rock ar_sample_rock(enum ar_rock_kind kind, enum ar_rock_size size, int ticks)
{
    return (struct ar_rock){
        .body = {.radius = 4 + 5 * (float)size},
        .kind = kind,
        .size = size,
        .angle = (float)size + TAU * (float)(ticks % 600) / 600,
        .corners = {1.1f, 0.85f, 1.15f, 1, 0.75f, 1.1f, 1.05f, 0.8f, 1.05f},
    };
}
