#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define PICKUP_RADIUS 18.0f
#define PICKUP_TICKS TICKS_OF_SECONDS(12)
#define DRIFT_SPEED 26.0f
#define NUGGET_RADIUS 12.0f
#define NUGGET_TICKS TICKS_OF_SECONDS(9)
#define NUGGET_SPEED 34.0f
#define PULL_RANGE 110.0f
#define PULL_SPEED 130.0f

enum ar_power ar_power_pick(struct ar_state *game)
{
    static const enum ar_power BAG[] = {AR_SHIELD, AR_SPREAD, AR_SPREAD,
                                        AR_RAPID,  AR_RAPID,  AR_LANCE};
    return BAG[random_below(&game->random, COUNT_OF(BAG))];
}

void ar_pickup_drop(struct ar_state *game, enum ar_power power, struct vec at)
{
    struct vec toward_ship = vec_unit(vec_sub(ar_ship_nearest(game, at), at));
    struct ar_pickup pickup = {
        .body = {.at = at,
                 .velocity = vec_scale(toward_ship, DRIFT_SPEED),
                 .radius = PICKUP_RADIUS},
        .power = power,
        .ticks_left = PICKUP_TICKS,
    };
    AR_ADD(game, pickup, pickup);
}

void ar_nugget_throw(struct ar_state *game, struct vec at, struct vec direction)
{
    struct ar_pickup nugget = {
        .body = {.at = at, .velocity = vec_scale(direction, NUGGET_SPEED), .radius = NUGGET_RADIUS},
        .power = AR_NUGGET,
        .ticks_left = NUGGET_TICKS,
    };
    AR_ADD(game, pickup, nugget);
}

static void collect(struct ar_state *game, struct ar_pickup *pickup, struct ar_ship *ship)
{
    pickup->body.gone = true;
    if (pickup->power == AR_NUGGET) {
        game->nuggets_left--;
        ar_score_kill(game, (int)(ship - game->ships), AR_NUGGET_POINTS, pickup->body.at);
        ar_sound(game, AR_SOUND_NUGGET, ship->body.at);
        return;
    }
    if (pickup->power == AR_SHIELD) {
        ship->shielded = true;
    } else {
        ship->weapon = pickup->power;
        ship->weapon_ticks = AR_WEAPON_TICKS;
    }
    struct ar_power_look look = ar_power_look(pickup->power);
    ar_effect_label(game, ship->body.at, look.name, look.ramp);
    ar_sound(game, AR_SOUND_PICKUP, ship->body.at);
}

/* The nearest ship draws a pick-up in, and takes it on touch. */
static void offer(struct ar_state *game, struct ar_pickup *pickup)
{
    struct ar_ship *taker = NULL;
    float least = PULL_RANGE;
    for (struct ar_ship *ship = game->ships; ship < game->ships + SEATS; ship++) {
        float distance = ar_distance(ship->body.at, pickup->body.at);
        if (ship->phase == AR_SHIP_FLYING && distance < least) {
            taker = ship;
            least = distance;
        }
    }
    if (taker && ar_bodies_touch(&taker->body, &pickup->body)) {
        collect(game, pickup, taker);
    } else if (taker) {
        struct vec toward = vec_unit(vec_sub(taker->body.at, pickup->body.at));
        pickup->body.at = ar_along(pickup->body.at, toward, PULL_SPEED * TICK_SECONDS);
    }
}

void ar_pickups_tick(struct ar_state *game)
{
    for (int i = 0; i < game->pickup_count; i++) {
        struct ar_pickup *pickup = &game->pickups[i];
        ar_body_drift(&pickup->body, game->field);
        pickup->body.gone = ar_count_down(&pickup->ticks_left);
        offer(game, pickup);
    }
}
