/* The faces of the rocks that are not cut like stone. `rim` ends with its first corner again. */
#include "games/asteroid-run/view/parts.h"

/* Clear, with a star of bright ridges. */
void ar_draw_ice(const struct ar_gc *gc, const struct vec *rim, bool small)
{
    for (int i = 0; i < AR_ROCK_CORNERS; i += 3) {
        float light = ar_sunlight(gc, rim[i + 1]);
        colour face = colour_mix(shade(RAMP_CYAN, 1), shade(RAMP_CYAN, 3), 0.7f * light * light);
        ar_fill(gc, AR_PATH({0, 0}, rim[i], rim[i + 1], rim[i + 2], rim[i + 3]),
                colour_fade(face, 0.7f));
        if (!small) {
            ar_line(gc, vec(0, 0), rim[i], AR_HAIRLINE, 0, WHITE);
        }
    }
}

/* Riveted, and cracked by each hit. */
void ar_draw_iron(const struct ar_gc *gc, const struct vec *rim, const struct ar_rock *rock)
{
    float heat = progress(rock->hurt_ticks, AR_HURT_TICKS);
    struct vec top[AR_ROCK_CORNERS / 3];
    for (int i = 0; i < AR_ROCK_CORNERS; i += 3) {
        colour plate =
            colour_mix(shade(RAMP_GREY, 0), shade(RAMP_GREY, 2), ar_sunlight(gc, rim[i + 1]));
        ar_fill(gc, AR_PATH({0, 0}, rim[i], rim[i + 1], rim[i + 2], rim[i + 3]),
                colour_mix(plate, shade(RAMP_ORANGE, 2), 0.7f * heat));
        top[i / 3] = vec_scale(rim[i], 0.62f);
    }
    ar_fill(gc, top, COUNT_OF(top), shade(RAMP_GREY, 2));
    for (int i = 0; i < AR_ROCK_CORNERS && rock->size > AR_SMALL;
         i += rock->size == AR_LARGE ? 1 : 3) {
        ar_disc(gc, vec_scale(rim[i], 0.76f), 0.06f, 0, shade(RAMP_GREY, 3));
    }
    for (int i = 0; i < rock->damage; i++) {
        const struct vec *edge = &rim[(size_t)4 * i];
        ar_stroke(gc, AR_PATH(edge[0], vec_scale(edge[1], 0.6f), vec_scale(edge[0], 0.3f), {0, 0}),
                  0.06f, shade(RAMP_ORANGE, 2));
    }
}

/* Plates of crust on a glowing core. */
void ar_draw_magma(const struct ar_gc *gc, const struct vec *rim, int ticks)
{
    float glow = ar_pulse(ticks, TICKS_OF_MS(1200));
    ar_fill(gc, rim, AR_ROCK_CORNERS,
            colour_mix(shade(RAMP_RED, 2), shade(RAMP_ORANGE, 2), 0.4f + 0.6f * glow));
    ar_disc(gc, vec(0, 0), 0.2f, 0.3f * gc->scale, shade(RAMP_YELLOW, 3));
    for (int i = 0; i < AR_ROCK_CORNERS; i += 2) {
        int last = min_int(i + 2, AR_ROCK_CORNERS);
        struct vec middle = vec_scale(vec_add(rim[i], rim[last]), 0.32f);
        struct ar_gc plate = ar_gc_at(gc, vec_scale(middle, 0.16f), 0, 0.88f);
        ar_fill(&plate, AR_PATH(vec_scale(middle, 0.2f), rim[i], rim[i + 1], rim[last]),
                colour_mix(INK, shade(RAMP_RED, 0), 0.7f));
    }
}
