#include "games/asteroid-run/view/parts.h"

#define BLINK_TICKS TICKS_OF_MS(400)
#define BLINK_DEPTH 0.6f
#define SHIP_SIZE 1.12f
#define SHIELD_RADIUS 28.0f
#define MUZZLE_TICKS 2
#define GAUGE_DOTS 8
#define FINDER_TICKS TICKS_OF_MS(500)

static const struct ar_hull HULLS[SEATS] = {
    {5, {{20, 0}, {3, 6}, {-14, 14}, {-8, 4}, {-10, 0}}},                            /* a dart */
    {6, {{7, 0}, {20, 5}, {3, 11}, {-13, 12}, {-8, 5}, {-11, 0}}},                   /* a fork */
    {8, {{19, 0}, {9, 4}, {5, 14}, {-5, 20}, {-4, 8}, {-8, 4}, {-14, 7}, {-11, 0}}}, /* a hawk */
    {6, {{20, 0}, {12, 7}, {3, 8}, {-4, 5}, {-15, 13}, {-11, 0}}},                   /* a rocket */
};

void ar_draw_ship_model(const struct ar_gc *gc, int seat)
{
    struct ar_gc bright = *gc;
    bright.heat = 0.85f;
    ar_draw_hull(&bright, &HULLS[seat], seat_ramp(seat));
    ar_line(gc, vec(-1, 0), vec(4, 0), 3.4f * gc->scale, 0, WHITE);
}

void ar_draw_flame(const struct ar_gc *gc, int ticks)
{
    float length = 19 + (float)(random_hash((uint64_t)ticks) % 8);
    struct vec outer[] = {{-9, 0}, {-13, 5}, {-10 - length, 0}, {-13, -5}};
    struct vec inner[] = {{-9, 0}, {-12, 2.6f}, {-10 - length * 0.6f, 0}, {-12, -2.6f}};
    ar_light(gc, vec(-18, 0), 13, colour_fade(shade(RAMP_ORANGE, 2), 0.8f));
    ar_fill(gc, outer, COUNT_OF(outer), shade(RAMP_ORANGE, 2));
    ar_line(gc, outer[1], outer[2], 0, 1, shade(RAMP_ORANGE, 2));
    ar_line(gc, outer[3], outer[2], 0, 1, shade(RAMP_ORANGE, 2));
    ar_fill(gc, inner, COUNT_OF(inner), shade(RAMP_YELLOW, 3));
}

static void draw_shield(const struct ar_gc *gc, int ticks)
{
    ar_ring(gc, vec(0, 0), SHIELD_RADIUS, 0, AR_GLOW, colour_fade(shade(RAMP_CYAN, 2), 0.6f));
    ar_ring(gc, vec(0, 0), SHIELD_RADIUS, AR_HAIRLINE, 0, shade(RAMP_CYAN, 3));
    for (int i = 0; i < 3; i++) {
        float turns = (float)(ticks % 90) / 90 + (float)i / 3;
        ar_disc(gc, vec_scale(trig_heading(TAU * turns), SHIELD_RADIUS), 1, 1.2f, WHITE);
    }
}

/* Dots under the ship that go out as its weapon's time does. */
static void draw_gauge(const struct ar_gc *gc, const struct ar_ship *ship)
{
    int lit = (ship->weapon_ticks * GAUGE_DOTS + AR_WEAPON_TICKS - 1) / AR_WEAPON_TICKS;
    for (int i = 0; i < lit; i++) {
        struct vec at = vec_scale(trig_heading(PI / 2 + 0.17f * (3.5f - (float)i)), 35);
        ar_disc(gc, at, 1.4f, 0, shade(ar_power_look(ship->weapon).ramp, 2));
    }
}

/* A ring that closes on the ship as `closed` goes from 0 to 1. */
static void draw_focus(const struct ar_gc *gc, float closed, enum ramp ramp)
{
    struct ar_gc fading = *gc;
    fading.opacity = 0.3f + 0.7f * closed;
    ar_beam_ring(&fading, vec(0, 0), 54 - 42 * closed, ramp);
}

/* The two teams differ in shape as well as colour. */
void ar_draw_team_mark(const struct ar_gc *gc, const struct ar_state *game, int seat, struct vec at)
{
    struct ar_gc mark = ar_gc_at(gc, at, 0, 8);
    colour c = shade(ar_team_ramp(game, seat), 2);
    if (game->setup.teams[seat] == 1) {
        ar_fill(&mark, AR_PATH({-1.2f, -1}, {1.2f, -1}, {0, 1}), c);
    } else if (game->setup.teams[seat] > 1) {
        ar_fill(&mark, AR_PATH({-1, -1}, {1, -1}, {1, 1}, {-1, 1}), c);
    }
}

static void draw_flying(const struct ar_gc *around, const struct ar_state *game, int seat)
{
    const struct ar_ship *ship = &game->ships[seat];
    struct ar_gc gc = ar_gc_at(around, vec(0, 0), ship->angle, SHIP_SIZE);
    if (ship->thrusting && game->phase != AR_READY) {
        ar_draw_flame(&gc, game->ticks);
    }
    if (ship->safe_ticks > 0) {
        gc.opacity = 1 - BLINK_DEPTH * ar_pulse(AR_SAFE_TICKS - ship->safe_ticks, BLINK_TICKS);
    }
    ar_draw_ship_model(&gc, seat);
    if (ship->shielded) {
        draw_shield(around, game->ticks);
    }
    draw_gauge(around, ship);
    ar_draw_team_mark(around, game, seat, vec(0, -40));
    if (game->phase == AR_READY && !ar_is_computer(game, seat)) {
        draw_focus(around, 0.5f * progress(game->phase_ticks % FINDER_TICKS, FINDER_TICKS),
                   seat_ramp(seat));
    }
    if (ship->down_ticks > 0) {
        draw_focus(around, progress(ship->down_ticks, AR_JUMP_HOLD_TICKS), seat_ramp(seat));
    }
}

/* Which way a place lies from an edge that the ship is crossing: 1, -1, or 0 if it is at neither.
 */
static float crossing(float place, float length)
{
    return place < SHIELD_RADIUS ? 1 : place > length - SHIELD_RADIUS ? -1 : 0;
}

/* The part that has left at one edge shows at the opposite one. */
static void draw_wrapped(const struct ar_gc *around, const struct ar_state *game, int seat)
{
    struct vec at = game->ships[seat].body.at;
    struct vec lap = vec(game->field.x * crossing(at.x, game->field.x),
                         game->field.y * crossing(at.y, game->field.y));
    for (int axes = 1; axes < 4; axes++) {
        struct ar_gc copy = ar_gc_at(around, vec(axes & 1 ? lap.x : 0, axes & 2 ? lap.y : 0), 0, 1);
        if ((lap.x != 0 || !(axes & 1)) && (lap.y != 0 || !(axes & 2))) {
            draw_flying(&copy, game, seat);
        }
    }
}

void ar_draw_ship(const struct ar_gc *field, const struct ar_state *game, int seat)
{
    const struct ar_ship *ship = &game->ships[seat];
    struct ar_gc around = ar_gc_at(field, ship->body.at, 0, 1);
    if (ship->phase == AR_SHIP_FLYING) {
        draw_flying(&around, game, seat);
        if (ar_rules(game)->tight_wrap) {
            draw_wrapped(&around, game, seat);
        }
    } else if (ship->phase == AR_SHIP_JUMPING) {
        float closed = 1 - progress(ship->phase_ticks, AR_JUMP_TICKS);
        struct ar_gc ghost = ar_gc_at(&around, vec(0, 0), ship->angle, SHIP_SIZE * closed);
        ghost.opacity = closed;
        draw_focus(&around, closed, seat_ramp(seat));
        ar_draw_ship_model(&ghost, seat);
    }
}

void ar_draw_shot(const struct ar_gc *gc, const struct ar_shot *shot)
{
    bool lance = shot->weapon == AR_LANCE;
    enum ramp ramp = seat_ramp(shot->seat);
    struct vec head = shot->body.at;
    float seconds = (float)min_int(shot->age, lance ? 7 : 3) * TICK_SECONDS;
    struct vec tail = ar_along(head, shot->body.velocity, -seconds);
    struct vec neck = ar_along(head, shot->body.velocity, -seconds * (lance ? 0.8f : 0.35f));
    if (shot->age <= MUZZLE_TICKS) {
        ar_light(gc, head, 11, shade(ramp, 3));
    }
    ar_line(gc, tail, head, 0.6f, lance ? AR_GLOW : AR_GLOW / 2, shade(ramp, 2));
    ar_line(gc, neck, head, lance ? 1.8f : 1.5f, 0.4f, colour_mix(shade(ramp, 3), WHITE, 0.7f));
}
