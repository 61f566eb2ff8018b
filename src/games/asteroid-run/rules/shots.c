#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define MUZZLE_DISTANCE 12.0f
#define FAN_ANGLE 0.2f
#define QUICKEST_RELOAD_TICKS 5
#define VERSUS_RELOAD 3 /* times as long, so that a shot is aimed and can be dodged */
#define LANCE_DAMAGE 2
#define BOLT_RADIUS 4.0f
#define BOLT_TICKS TICKS_OF_SECONDS(6)

static const struct weapon {
    int reload_ticks;
    int side_shots; /* on each side of the straight one */
    float radius;
    enum ar_sound sound;
} WEAPONS[AR_POWERS] = {
    [AR_NO_POWER] = {TICKS_OF_MS(160), 0, 2, AR_SOUND_SHOT},
    [AR_SPREAD] = {TICKS_OF_MS(200), 1, 2, AR_SOUND_SHOT},
    [AR_RAPID] = {QUICKEST_RELOAD_TICKS, 0, 2, AR_SOUND_SHOT},
    [AR_LANCE] = {TICKS_OF_MS(300), 0, 6, AR_SOUND_LANCE},
};

static void fire(struct ar_state *game, int seat)
{
    struct ar_ship *ship = &game->ships[seat];
    const struct weapon *weapon = &WEAPONS[ship->weapon];
    for (int side = -weapon->side_shots; side <= weapon->side_shots; side++) {
        struct vec heading = trig_heading(ship->angle + (float)side * FAN_ANGLE);
        struct ar_shot shot = {
            .body = {.at = ar_along(ship->body.at, heading, MUZZLE_DISTANCE),
                     .velocity = vec_scale(heading, AR_SHOT_SPEED),
                     .radius = weapon->radius},
            .seat = seat,
            .weapon = ship->weapon,
        };
        AR_ADD(game, shot, shot);
    }
    ship->found |= AR_HAS_FIRED;
    ship->reload_ticks = weapon->reload_ticks * (ar_is_versus(game) ? VERSUS_RELOAD : 1);
    ar_sound(game, weapon->sound, ship->body.at);
}

static bool pulls_trigger(struct game_command command)
{
    return (command.buttons & (BUTTON_A | BUTTON_AIM)) != 0;
}

/* In the arcade mode a fresh press need not wait for the whole reload. */
void ar_shots_trigger(struct ar_state *game, int seat, struct game_command command)
{
    struct ar_ship *ship = &game->ships[seat];
    ar_count_down(&ship->reload_ticks);
    int since_last = WEAPONS[ship->weapon].reload_ticks - ship->reload_ticks;
    bool tapped =
        ar_is_arcade(game) && !pulls_trigger(ship->command) && since_last >= QUICKEST_RELOAD_TICKS;
    if (pulls_trigger(command) && (ship->reload_ticks == 0 || tapped)) {
        fire(game, seat);
    }
}

int ar_shot_damage(const struct ar_shot *shot)
{
    return shot->weapon == AR_LANCE ? LANCE_DAMAGE : 1;
}

void ar_bolt_fire(struct ar_state *game, struct vec from, float angle, float speed)
{
    struct vec velocity = vec_scale(trig_heading(angle), speed * ar_pace(game));
    struct ar_bolt bolt = {.body = {.at = from, .velocity = velocity, .radius = BOLT_RADIUS}};
    AR_ADD(game, bolt, bolt);
    ar_sound(game, AR_SOUND_BOLT, from);
}

void ar_shots_move(struct ar_state *game)
{
    for (int i = 0; i < game->shot_count; i++) {
        struct ar_shot *shot = &game->shots[i];
        ar_body_drift(&shot->body, game->field);
        shot->body.gone = ++shot->age > TICKS_OF_MS(AR_SHOT_MS);
    }
    for (int i = 0; i < game->bolt_count; i++) {
        struct ar_bolt *bolt = &game->bolts[i];
        ar_body_move(&bolt->body);
        bolt->body.gone = ++bolt->age > BOLT_TICKS || !ar_field_holds(game, bolt->body.at);
    }
}
