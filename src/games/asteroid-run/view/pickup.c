#include "games/asteroid-run/view/parts.h"

#define CAPSULE_RADIUS 17.0f
#define FADING_TICKS TICKS_OF_SECONDS(3)
#define BLINK_TICKS TICKS_OF_MS(500)

struct stroke {
    struct vec from, to;
};

/* The right half of each symbol; the left is its mirror. */
static const struct symbol {
    int count;
    struct stroke strokes[3];
} SYMBOLS[AR_POWERS] = {
    [AR_SHIELD] = {3, {{{9, 0}, {6, 8}}, {{6, 8}, {-3, 7}}, {{-3, 7}, {-10, 0}}}},
    [AR_SPREAD] = {2, {{{-8, 0}, {11, 0}}, {{-8, 3}, {6, 10}}}},
    [AR_RAPID] = {2, {{{9, 0}, {2, 7}}, {{0, 0}, {-7, 7}}}},
    [AR_LANCE] = {2, {{{-11, 0}, {11, 0}}, {{11, 0}, {3, 6}}}},
};

static void draw_symbol(const struct ar_gc *gc, const struct symbol *symbol)
{
    for (int i = 0; i < symbol->count; i++) {
        ar_line(gc, symbol->strokes[i].from, symbol->strokes[i].to, 2.4f * gc->scale, 0, WHITE);
    }
}

void ar_draw_icon(const struct ar_gc *gc, enum ar_power power)
{
    enum ramp ramp = ar_power_look(power).ramp;
    struct ar_gc upward = ar_gc_at(gc, vec(0, 0), -PI / 2, 1);
    struct ar_gc mirror = ar_gc_mirror(&upward);
    ar_disc(gc, vec(0, 0), CAPSULE_RADIUS, 0, colour_mix(shade(ramp, 0), shade(ramp, 1), 0.6f));
    ar_beam_ring(gc, vec(0, 0), CAPSULE_RADIUS, ramp);
    draw_symbol(&upward, &SYMBOLS[power]);
    draw_symbol(&mirror, &SYMBOLS[power]);
}

static void draw_nugget(const struct ar_gc *gc, int ticks)
{
    float half = 3 + 7 * ar_pulse(ticks, TICKS_OF_MS(700));
    ar_light(gc, vec(0, 0), 19, colour_fade(shade(RAMP_YELLOW, 2), 0.5f));
    ar_fill(gc, AR_PATH({0, -11}, {half, -4}, {half, 4}, {0, 11}, {-half, 4}, {-half, -4}),
            shade(RAMP_YELLOW, 2));
    ar_fill(gc, AR_PATH({0, -11}, {0, 0}, {-half, 4}, {-half, -4}), shade(RAMP_YELLOW, 3));
    ar_fill(gc, AR_PATH({0, 11}, {0, 0}, {half, -4}, {half, 4}), shade(RAMP_YELLOW, 1));
}

void ar_draw_pickup(const struct ar_gc *field, const struct ar_pickup *pickup)
{
    struct ar_gc gc = ar_gc_at(field, pickup->body.at, 0, 1);
    if (pickup->ticks_left < FADING_TICKS) {
        gc.opacity = 0.25f + 0.75f * ar_pulse(pickup->ticks_left, BLINK_TICKS);
    }
    if (pickup->power == AR_NUGGET) {
        draw_nugget(&gc, pickup->ticks_left);
        return;
    }
    float ripple = 1 - (float)(pickup->ticks_left % TICKS_PER_SECOND) / TICKS_PER_SECOND;
    colour c = colour_fade(shade(ar_power_look(pickup->power).ramp, 2), 1 - ripple);
    ar_ring(&gc, vec(0, 0), CAPSULE_RADIUS + 13 * ripple, AR_LINE, 0, c);
    ar_draw_icon(&gc, pickup->power);
}
