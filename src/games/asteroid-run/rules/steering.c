#include <stdlib.h>

#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

/* Of the stick's range. A round gate gives 90 on a diagonal, which is past both thresholds. */
#define STICK_SLACK 24
#define STICK_FULL_TURN 88
#define STICK_PUSHED 56

#define JUMP_MARGIN 70.0f
#define RECHARGE_TICKS TICKS_OF_SECONDS(3)
#define RUMBLE_TICKS 6

float ar_turn_angle(struct game_command command)
{
    float lean = (float)(abs(command.x) - STICK_SLACK) / (STICK_FULL_TURN - STICK_SLACK);
    float by_stick = copysignf(clamp_float(lean, 0, 1), command.x) * AR_TURN_RATE * TICK_SECONDS;
    return by_stick + (float)command.spin * (TAU / GAME_SPIN_COUNTS);
}

void ar_ship_turn(struct ar_state *game, int seat, struct game_command command)
{
    struct ar_ship *ship = &game->ships[seat];
    ship->found |= command.buttons & BUTTON_AIM || ar_turn_angle(command) != 0 ? AR_HAS_TURNED : 0;
    if (command.buttons & BUTTON_AIM) {
        struct vec finger = vec(game->field.x * command.aim_x / UINT8_MAX,
                                game->field.y * command.aim_y / UINT8_MAX);
        ship->angle = trig_angle(vec_sub(finger, ship->body.at));
        return;
    }
    ship->angle = trig_wrap(ship->angle + ar_turn_angle(command));
}

static bool asks_for_thrust(const struct ar_state *game, struct game_command command)
{
    bool down = command.y >= STICK_PUSHED && ar_is_classic(game);
    return command.buttons & BUTTON_B || command.y <= -STICK_PUSHED || down;
}

static void jump(struct ar_state *game, int seat)
{
    struct ar_ship *ship = &game->ships[seat];
    ar_effect_warp(game, ship->body.at, ship->angle, seat_ramp(seat));
    ar_sound(game, AR_SOUND_JUMP, ship->body.at);
    ship->body.at = ar_safe_spot(game, JUMP_MARGIN);
    ship->body.velocity = vec(0, 0);
    ship->phase = AR_SHIP_JUMPING;
    ship->phase_ticks = AR_JUMP_TICKS;
    ship->recharge_ticks = RECHARGE_TICKS;
    ship->down_ticks = 0;
}

static void charge_jump(struct ar_state *game, int seat, struct game_command command)
{
    struct ar_ship *ship = &game->ships[seat];
    bool straight_down = command.y >= STICK_FULL_TURN && abs(command.x) <= STICK_SLACK;
    ship->down_ticks = straight_down && ship->recharge_ticks == 0 ? ship->down_ticks + 1 : 0;
    if (ship->down_ticks >= AR_JUMP_HOLD_TICKS) {
        jump(game, seat);
    }
}

void ar_ship_accelerate(struct ar_ship *ship)
{
    if (ship->thrusting) {
        struct vec heading = trig_heading(ship->angle);
        ship->body.velocity = ar_along(ship->body.velocity, heading, AR_THRUST * TICK_SECONDS);
    }
    ship->body.velocity = vec_scale(ship->body.velocity, AR_DRAG);
}

static void drift(const struct ar_state *game, struct ar_body *ship)
{
    struct ar_body wrapping = *ship;
    wrapping.radius = ar_rules(game)->tight_wrap ? 0 : ship->radius;
    ar_body_drift(&wrapping, game->field);
    ship->at = wrapping.at;
}

void ar_ship_fly(struct ar_state *game, int seat, struct game_command command)
{
    struct ar_ship *ship = &game->ships[seat];
    ship->thrusting = asks_for_thrust(game, command);
    ar_ship_accelerate(ship);
    drift(game, &ship->body);
    if (ship->thrusting) {
        ship->found |= AR_HAS_THRUST;
        ar_effect_exhaust(game, ship);
    }
    if (ship->thrusting && game->ticks % RUMBLE_TICKS == 0) {
        ar_sound(game, AR_SOUND_THRUST, ship->body.at);
    }
    if (!ar_is_classic(game)) {
        charge_jump(game, seat, command);
    }
}
