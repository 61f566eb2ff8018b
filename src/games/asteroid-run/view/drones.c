/* The flying enemies that have a nose, and the mine. Each faces along X. */
#include "games/asteroid-run/view/parts.h"

#define MINE_SPIKES 6
#define SHIELD_SECTIONS 4 /* on each side */
#define SHIELD_RADIANS 1.3f
#define SHIELD_RADIUS 31.0f
#define CARRIER_CELLS 6

static const struct ar_hull WASP = {
    7, {{15, 0}, {12, 5}, {6, 5}, {3, 2.5f}, {-3, 6.5f}, {-10, 5}, {-20, 0}}};
static const struct ar_hull RAMMER = {
    8, {{30, 0}, {9, 7}, {8, 12}, {19, 20}, {-2, 18}, {-16, 12}, {-13, 5}, {-17, 0}}};
static const struct ar_hull SOWER = {
    8, {{27, 0}, {24, 8}, {14, 11}, {8, 21}, {-12, 23}, {-26, 14}, {-17, 8}, {-15, 0}}};
static const struct ar_hull BULWARK = {
    7, {{19, 0}, {16, 6}, {9, 15}, {-6, 18}, {-24, 14}, {-15, 6}, {-18, 0}}};
static const struct ar_hull CARRIER = {
    9, {{28, 0}, {32, 11}, {48, 17}, {26, 33}, {0, 40}, {-26, 33}, {-46, 22}, {-34, 10}, {-40, 0}}};

static void draw_eyes(const struct ar_gc *gc, struct vec at, float radius)
{
    for (int side = -1; side <= 1; side += 2) {
        ar_disc(gc, vec(at.x, (float)side * at.y), radius, 0.8f, shade(RAMP_YELLOW, 3));
        ar_disc(gc, vec(at.x + radius / 3, (float)side * at.y), radius / 2, 0, INK);
    }
}

static void draw_wasp(const struct ar_gc *gc, const struct ar_saucer *wasp)
{
    float sweep = 7 * ar_pulse(wasp->age, 10);
    for (int wing = 0; wing < 2; wing++) {
        float side = wing ? 1 : -1;
        ar_fill(gc,
                AR_PATH({5, 0}, {4 - sweep, 15 * side}, {-3 - sweep, 20 * side},
                        {-6 - sweep, 12 * side}),
                colour_fade(shade(RAMP_CYAN, 3), 0.55f));
    }
    ar_draw_hull(gc, &WASP, RAMP_RED);
    ar_stroke(gc, AR_PATH({-3, -5}, {-3, 5}), 2.4f, shade(RAMP_YELLOW, 2));
    ar_stroke(gc, AR_PATH({-9, -3.6f}, {-9, 3.6f}), 2.4f, shade(RAMP_YELLOW, 2));
    draw_eyes(gc, vec(10, 3.2f), 2.4f);
}

static void draw_rammer(const struct ar_gc *gc, const struct ar_saucer *rammer)
{
    float rush = vec_length(rammer->body.velocity) / AR_RAM_SPEED;
    ar_line(gc, vec(-18, 0), vec(-22 - 90 * rush * rush, 0), 1, 3, shade(RAMP_ORANGE, 2));
    ar_draw_hull(gc, &RAMMER, RAMP_RED);
    ar_fill(gc, AR_PATH({31, 0}, {11, 6}, {11, -6}), shade(RAMP_GREY, 3));
    draw_eyes(gc, vec(1, 7), 3.8f);
}

static void draw_sower(const struct ar_gc *gc, const struct ar_saucer *sower)
{
    for (int leg = 0; leg < 6; leg++) {
        int pair = leg / 2;
        float side = leg % 2 ? 1 : -1, x = 10 - 13 * (float)pair;
        float stride = 9 * ar_pulse(sower->age + 11 * leg, 36);
        ar_stroke(gc, AR_PATH({x, 16 * side}, {x + stride, 28 * side}, {x + stride - 8, 34 * side}),
                  2.2f, shade(RAMP_RED, 2));
    }
    ar_disc(gc, vec(-22, 0), 9 * (1 - progress(sower->reload_ticks, TICKS_PER_SECOND)), 0.8f,
            shade(RAMP_ORANGE, 2));
    ar_draw_hull(gc, &SOWER, RAMP_RED);
    for (int spot = 0; spot < 4; spot++) {
        ar_disc(gc, vec(spot < 2 ? 3 : -10, spot % 2 ? 11 : -11), 4, 0, shade(RAMP_ORANGE, 2));
    }
    draw_eyes(gc, vec(19, 5), 3.2f);
}

static void draw_mine(const struct ar_gc *gc, const struct ar_saucer *mine)
{
    bool armed = mine->reload_ticks > 0;
    for (int i = 0; i < MINE_SPIKES / 2; i++) {
        struct vec tip = vec_scale(trig_heading(TAU * progress(i, MINE_SPIKES)), armed ? 20 : 16);
        ar_stroke(gc, AR_PATH(tip, vec_scale(tip, -1)), 2.6f, shade(RAMP_RED, 3));
    }
    ar_disc(gc, vec(0, 0), 10, 0, shade(RAMP_RED, 0));
    ar_ring(gc, vec(0, 0), 10, AR_LINE, 1.2f, shade(RAMP_RED, 2));
    ar_disc(gc, vec(0, 0), armed ? 6 : 2 + 2 * ar_pulse(mine->age, 80), 0.8f,
            armed ? WHITE : shade(RAMP_YELLOW, 2));
    if (armed) {
        ar_ring(gc, vec(0, 0), AR_MINE_REACH, AR_LINE, 0, shade(RAMP_RED, 2));
    }
}

static void draw_shield_half(const struct ar_gc *gc, float opening)
{
    struct vec arc[SHIELD_SECTIONS + 1];
    for (int i = 0; i < COUNT_OF(arc); i++) {
        arc[i] = vec_scale(trig_heading(SHIELD_RADIANS * (progress(i, SHIELD_SECTIONS) + opening)),
                           SHIELD_RADIUS);
    }
    ar_stroke(gc, arc, COUNT_OF(arc), 7, shade(RAMP_GREY, 2));
    ar_beam(gc, arc, COUNT_OF(arc), RAMP_CYAN);
}

static void draw_bulwark(const struct ar_gc *gc, const struct ar_saucer *bulwark)
{
    struct ar_gc mirror = ar_gc_mirror(gc);
    ar_draw_hull(gc, &BULWARK, RAMP_RED);
    ar_disc(gc, vec(2, 0), 8, AR_GLOW, shade(RAMP_YELLOW, 2));
    ar_disc(gc, vec(5, 0), 4, 0, INK);
    draw_shield_half(gc, ar_bulwark_opening(bulwark));
    draw_shield_half(&mirror, ar_bulwark_opening(bulwark));
    ar_draw_charge(gc, vec(20, 0), bulwark->reload_ticks);
}

static void draw_carrier(const struct ar_gc *gc, const struct ar_saucer *carrier)
{
    ar_draw_hull(gc, &CARRIER, RAMP_RED);
    for (int i = 0; i < CARRIER_CELLS; i++) {
        struct ar_gc cell = ar_gc_at(
            gc, ar_along(vec(-6, 0), trig_heading(TAU * progress(i, CARRIER_CELLS)), 17), 0, 8);
        colour honey = colour_mix(shade(RAMP_ORANGE, 1), shade(RAMP_YELLOW, 2),
                                  ar_pulse(carrier->age + 20 * i, 120));
        ar_fill(&cell,
                AR_PATH({0, -1}, {0.87f, -0.5f}, {0.87f, 0.5f}, {0, 1}, {-0.87f, 0.5f},
                        {-0.87f, -0.5f}),
                honey);
    }
    draw_eyes(gc, vec(28, 21), 4.6f);
}

void ar_draw_drone(const struct ar_gc *gc, const struct ar_saucer *saucer)
{
    static void (*const DRAW[AR_SAUCER_KINDS])(const struct ar_gc *, const struct ar_saucer *) = {
        [AR_WASP] = draw_wasp, [AR_RAMMER] = draw_rammer,   [AR_SOWER] = draw_sower,
        [AR_MINE] = draw_mine, [AR_BULWARK] = draw_bulwark, [AR_CARRIER] = draw_carrier};
    DRAW[saucer->kind](gc, saucer);
}
