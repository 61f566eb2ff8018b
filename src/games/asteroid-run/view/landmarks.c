/* Far scenery. It is dim, to stay behind the game, and still, to cost no repainting. */
#include "games/asteroid-run/view/parts.h"

#define NEBULA_CLOUDS 9
#define SUN_FLARES 13
#define SUN_SPOTS 16
#define DUST_LENGTH 6.0f /* radii each way: enough to cross a wide field */
#define DUST_ROCKS 46
#define DUST_SPECKS 70
#define COMET_STREAKS 7
#define STATION_SECTIONS 18
#define COMB_RINGS 4

static colour dim(enum ramp ramp, float light)
{
    return colour_mix(colour_mix(INK, shade(ramp, 0), 0.3f), shade(ramp, 1), light);
}

static void draw_nebula(const struct ar_gc *gc, enum ramp ramp, struct random *random)
{
    for (int i = 0; i < NEBULA_CLOUDS; i++) {
        float along = 2 * progress(i, NEBULA_CLOUDS - 1) - 1;
        struct vec at =
            vec_add(vec(0.8f * along, 0.2f * trig_sin(4 * along)), ar_scatter(random, 0, 0.15f));
        float size = random_between(random, 0.25f, 0.6f);
        ar_light(gc, at, size, colour_fade(shade(i % 3 ? ramp : RAMP_PURPLE, 1), 0.34f));
        ar_speck(gc, vec_add(at, ar_scatter(random, 0, 0.2f)), shade(ramp, 3));
    }
}

static void draw_sun(const struct ar_gc *gc, enum ramp ramp, struct random *random)
{
    enum ramp corona = ramp == RAMP_YELLOW ? RAMP_ORANGE : ramp;
    ar_disc(gc, vec(0, 0), 0.9f, 1.1f * gc->scale, colour_fade(shade(corona, 1), 0.55f));
    for (int i = 0; i < SUN_FLARES; i++) {
        struct ar_gc flare = ar_gc_at(gc, vec(0, 0), TAU * progress(i, SUN_FLARES), 1);
        float size = random_between(random, 0.03f, 0.13f);
        ar_ring(&flare, vec(1 - size / 3, size), size, 0, 0.03f * gc->scale,
                colour_fade(shade(corona, 2), 0.45f));
    }
    ar_disc(gc, vec(0, 0), 0.99f, 0.07f * gc->scale,
            colour_mix(shade(corona, 1), shade(ramp, 2), 0.45f));
    ar_disc(gc, vec(0, 0), 0.72f, 0.3f * gc->scale, dim(corona, 0.45f));
    for (int i = 0; i < SUN_SPOTS; i++) {
        struct vec at = ar_scatter(random, 0.2f, 0.85f);
        ar_disc(gc, at, 0, 0.03f * (float)(2 + i % 5) * gc->scale,
                dim(corona, i % 3 ? 0.7f : 0.1f));
    }
}

static void draw_dust_lane(const struct ar_gc *gc, enum ramp ramp, struct random *random)
{
    ar_line(gc, vec(-DUST_LENGTH, 0.5f), vec(DUST_LENGTH, -0.5f), 0, 1.5f * gc->scale,
            colour_fade(shade(ramp, 1), 0.24f));
    for (int i = 0; i < DUST_SPECKS + DUST_ROCKS; i++) {
        float x = random_between(random, -DUST_LENGTH, DUST_LENGTH);
        struct vec at = vec_add(vec(x, -0.5f * x / DUST_LENGTH), ar_scatter(random, 0, 1.2f));
        if (i < DUST_SPECKS) {
            ar_speck(gc, at, colour_fade(shade(ramp, 3), 0.5f));
            continue;
        }
        struct ar_gc rock = ar_gc_at(gc, at, 0, random_between(random, 0.025f, 0.085f));
        float lump = random_between(random, 0.4f, 1.1f);
        ar_fill(&rock, AR_PATH({-1, -0.3f}, {0, -lump}, {1, -0.5f}, {lump, 0.7f}, {-0.5f, 0.9f}),
                dim(ramp, 0.42f * lump));
    }
}

static void draw_comet(const struct ar_gc *gc, enum ramp ramp, struct random *random)
{
    struct vec head = vec(-0.6f, 0);
    draw_blend(gc->list, BLEND_ADD);
    for (int i = 0; i < COMET_STREAKS; i++) {
        float spread = random_between(random, -0.07f, 0.07f);
        float length = 0.25f * (float)(i + 1);
        ar_line(gc, head, vec(head.x + length, spread * length), 0,
                (0.03f + 0.03f * length) * gc->scale, colour_fade(shade(ramp, 1), 0.12f));
    }
    ar_disc(gc, head, 0.008f, 0.04f * gc->scale, colour_fade(shade(ramp, 3), 0.45f));
    draw_blend(gc->list, BLEND_NORMAL);
}

static struct vec on_wheel(int section)
{
    struct vec at = trig_heading(TAU * progress(section, STATION_SECTIONS));
    return vec(at.x, 0.42f * at.y);
}

/* A wheel seen at a slant, with sections torn out and adrift. */
static void draw_station(const struct ar_gc *gc, enum ramp ramp, struct random *random)
{
    ar_fill(gc,
            AR_PATH({-0.02f, -0.7f}, {0.07f, -0.2f}, {0.07f, 0.4f}, {0, 0.6f}, {-0.07f, 0.4f},
                    {-0.07f, -0.2f}),
            dim(ramp, 0.25f));
    for (int i = 0; i < STATION_SECTIONS; i++) {
        struct vec a = on_wheel(i), b = on_wheel(i + 1);
        bool torn = random_chance(random, 18);
        struct ar_gc part = torn ? ar_gc_at(gc, vec_scale(a, 0.3f), 0.25f, 1) : *gc;
        if (i % 3 == 0 && !torn) {
            ar_line(gc, vec(0, 0), vec_scale(a, 0.86f), 0.025f * gc->scale, 0, dim(ramp, 0.25f));
        }
        ar_fill(&part, AR_PATH(a, b, {b.x, b.y + 0.11f}, {a.x, a.y + 0.11f}),
                dim(ramp, 0.2f - 0.12f * a.x));
        ar_fill(&part, AR_PATH(a, b, vec_scale(b, 0.84f), vec_scale(a, 0.84f)),
                dim(ramp, 0.38f + 0.07f * (float)(i % 2)));
        if (!torn && a.y > 0) {
            ar_speck(gc, vec((a.x + b.x) / 2, (a.y + b.y) / 2 + 0.06f), shade(RAMP_YELLOW, 1));
        }
    }
    ar_fill(gc,
            AR_PATH({-0.18f, -0.04f}, {-0.1f, -0.14f}, {0.1f, -0.14f}, {0.18f, -0.04f},
                    {0.1f, 0.08f}, {-0.1f, 0.08f}),
            dim(ramp, 0.45f));
}

static void draw_honeycomb(const struct ar_gc *gc, enum ramp ramp, struct random *random)
{
    for (int row = -COMB_RINGS; row <= COMB_RINGS; row++) {
        for (int column = -COMB_RINGS; column <= COMB_RINGS; column++) {
            struct vec at = vec_scale(vec((float)column + (float)row / 2, 0.866f * (float)row),
                                      1.0f / COMB_RINGS);
            float light = random_between(random, 0.3f, 1.1f) - vec_length(at) * 0.8f;
            struct ar_gc cell = ar_gc_at(gc, at, 0, 0.52f / COMB_RINGS);
            if (light > 0) {
                ar_fill(&cell,
                        AR_PATH({0, -1}, {0.866f, -0.5f}, {0.866f, 0.5f}, {0, 1}, {-0.866f, 0.5f},
                                {-0.866f, -0.5f}),
                        dim(ramp, 0.3f * light));
            }
        }
    }
}

void ar_draw_landmark(const struct ar_gc *gc, enum ar_landmark_kind kind, enum ramp ramp,
                      struct random *random)
{
    static void (*const SCATTERED[AR_WATCHING_EYE + 1])(const struct ar_gc *, enum ramp,
                                                        struct random *) = {
        [AR_GALAXY] = ar_draw_galaxy,    [AR_NEBULA] = draw_nebula, [AR_SUN] = draw_sun,
        [AR_DUST_LANE] = draw_dust_lane, [AR_COMET] = draw_comet,   [AR_STATION] = draw_station,
        [AR_HONEYCOMB] = draw_honeycomb};
    struct ar_gc faint = ar_gc_fade(gc, kind == AR_BROKEN_MOON ? 0.4f : 0.16f);
    if (SCATTERED[kind]) {
        SCATTERED[kind](gc, ramp, random);
    } else if (kind == AR_PLANET || kind == AR_RINGED_PLANET) {
        ar_draw_planet(gc, ramp, kind == AR_RINGED_PLANET);
    } else if (kind == AR_BROKEN_MOON) {
        ar_draw_moon(&faint, 0.8f);
    } else if (kind == AR_WATCHING_EYE) {
        ar_draw_eye(&faint, 1, vec(0, 0), ramp);
    }
}
