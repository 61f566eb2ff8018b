/* Saucers and their bolts. Red is kept for enemies. */
#include "games/asteroid-run/view/parts.h"

#define RAM_TRACK 420.0f
#define LAMPS 5
#define LAMP_TICKS TICKS_OF_SECONDS(2)

/* Saucers are drawn with X upward. */
static const struct ar_hull DRIFTER = {
    7, {{4, 0}, {4, 13}, {-2, 27}, {-5, 27}, {-11, 13}, {-12, 6}, {-12, 0}}};
static const struct ar_hull HUNTER = {
    8, {{8, 0}, {6, 7}, {13, 15}, {0, 21}, {-13, 16}, {-4, 10}, {-8, 5}, {-12, 0}}};

static void draw_pilot(const struct ar_gc *gc, struct vec gaze)
{
    ar_disc(gc, vec(0, -6), 12, 0, shade(RAMP_CYAN, 0));
    ar_disc(gc, vec(0, -7), 7.5f, 0, shade(RAMP_GREEN, 2));
    for (int side = -1; side <= 1; side += 2) {
        struct vec eye = vec(3.4f * (float)side, -9.5f);
        ar_disc(gc, eye, 3, 0, WHITE);
        ar_disc(gc, ar_along(eye, gaze, 1.3f), 1.6f, 0, INK);
    }
    ar_beam_ring(gc, vec(0, -6), 12, RAMP_CYAN);
}

static void draw_drifter(const struct ar_gc *gc, int age, struct vec gaze)
{
    struct ar_gc upward = ar_gc_at(gc, vec(0, 0), -PI / 2, 1);
    draw_pilot(gc, gaze);
    ar_draw_hull(&upward, &DRIFTER, RAMP_RED);
    for (int i = 0; i < LAMPS; i++) {
        float turn = ((float)i + progress(age % LAMP_TICKS * 3 % LAMP_TICKS, LAMP_TICKS)) / LAMPS;
        struct vec round = trig_heading(PI * turn);
        ar_disc(gc, vec(23 * round.x, 3.5f), 1.9f * round.y, 0.8f, shade(RAMP_YELLOW, 2));
    }
}

static void draw_hunter(const struct ar_gc *gc, struct vec gaze)
{
    struct ar_gc upward = ar_gc_at(gc, vec(0, 0), -PI / 2, 1);
    ar_draw_hull(&upward, &HUNTER, RAMP_RED);
    ar_disc(gc, vec(0, 0), 5, AR_GLOW, shade(RAMP_YELLOW, 2));
    ar_line(gc, vec(2 * gaze.x, gaze.y - 2.2f), vec(2 * gaze.x, gaze.y + 2.2f), 2.4f * gc->scale, 0,
            INK);
}

void ar_draw_charge(const struct ar_gc *gc, struct vec at, int reload_ticks)
{
    float charge = 1 - progress(reload_ticks, AR_AIM_TICKS);
    if (charge > 0) {
        ar_light(gc, at, 10 + 14 * charge, colour_fade(shade(RAMP_ORANGE, 3), charge));
        ar_ring(gc, at, 26 - 21 * charge, AR_LINE, 0, colour_fade(WHITE, charge * 0.8f));
    }
}

static void draw_heading(const struct ar_gc *field, const struct ar_saucer *saucer)
{
    struct vec at = saucer->body.at;
    struct ar_gc gc = ar_gc_at(field, at, saucer->angle, 1);
    if (saucer->kind == AR_RAMMER && saucer->reload_ticks <= AR_RAM_AIM_TICKS) {
        ar_draw_track(&gc, vec(0, 0), vec(RAM_TRACK, 0),
                      1 - progress(saucer->reload_ticks, AR_RAM_AIM_TICKS));
    }
    gc.heat = progress(saucer->hurt_ticks, AR_HURT_TICKS);
    ar_draw_drone(&gc, saucer);
}

void ar_draw_saucer(const struct ar_gc *field, const struct ar_saucer *saucer, struct vec target)
{
    if (saucer->kind != AR_DRIFTER && saucer->kind != AR_HUNTER) {
        draw_heading(field, saucer);
        return;
    }
    float rocking = 0.24f * (ar_pulse(saucer->age, LAMP_TICKS) - 0.5f);
    struct ar_gc gc = ar_gc_at(field, saucer->body.at, rocking, 1);
    struct vec gaze = vec_unit(vec_sub(target, saucer->body.at));
    if (saucer->kind == AR_DRIFTER) {
        draw_drifter(&gc, saucer->age, gaze);
    } else {
        draw_hunter(&gc, gaze);
    }
    ar_draw_charge(&gc, vec(0, 10), saucer->reload_ticks);
}

void ar_draw_bolt(const struct ar_gc *gc, const struct ar_bolt *bolt)
{
    struct vec at = bolt->body.at;
    struct vec tail =
        ar_along(at, bolt->body.velocity, -(float)min_int(bolt->age, 7) * TICK_SECONDS);
    ar_line(gc, tail, at, 0, AR_GLOW, colour_fade(shade(RAMP_RED, 2), 0.7f));
    ar_disc(gc, at, bolt->body.radius + 0.5f, AR_GLOW, shade(RAMP_RED, 2));
    ar_disc(gc, at, bolt->body.radius - 1.2f, 0, WHITE);
}
