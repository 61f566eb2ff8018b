#include "games/asteroid-run/bot/bot.h"

#include "games/asteroid-run/bot/aim.h"
#include "games/asteroid-run/bot/dodge.h"
#include "games/asteroid-run/bot/latency.h"

#define AIM_TOLERANCE (0.6f * AR_TURN_RATE * TICK_SECONDS)
#define COURSE_TOLERANCE 0.4f
#define CRUISE_SPEED 70.0f
#define CLOSE_RANGE 280.0f
#define FETCH_RANGE 330.0f
#define FRIEND_RANGE 110.0f

/* Where it would rather fly than shoot: to a pick-up that is its own, or away from a friend. */
static bool find_detour(const struct ar_state *game, int seat, struct vec from, struct vec *way)
{
    for (int i = 0; i < game->pickup_count; i++) {
        struct vec at = game->pickups[i].body.at;
        *way = vec_sub(at, from);
        if (vec_length(*way) < FETCH_RANGE && ar_bot_is_nearest(game, seat, at)) {
            return true;
        }
    }
    for (const struct ar_ship *it = game->ships; it < game->ships + seat; it++) {
        struct vec away = vec_sub(from, it->body.at);
        *way = vec_scale(vec_unit(away), FRIEND_RANGE);
        struct vec parting = vec_sub(game->ships[seat].body.velocity, it->body.velocity);
        if (it->phase == AR_SHIP_FLYING && vec_length(vec_add(away, parting)) < FRIEND_RANGE) {
            return true;
        }
    }
    return false;
}

static bool may_advance(const struct ar_ship *ship, float turn, const struct ar_neighbours *near)
{
    return fabsf(turn) < COURSE_TOLERANCE &&
           vec_dot(ship->body.velocity, trig_heading(ship->angle)) < CRUISE_SPEED &&
           ar_bot_clearance(ship, (struct ar_manoeuvre){.thrust = true}, near) > 2 * AR_CLEARANCE;
}

static struct game_command decide(const struct ar_state *game, int seat, const struct ar_ship *ship)
{
    struct ar_hazards hazards;
    struct ar_neighbours near;
    ar_hazards_list(game, &hazards);
    ar_bot_find_neighbours(game, &ship->body, &hazards, &near);
    struct ar_aim aim = ar_bot_aim(game, seat, ship, &hazards);
    struct vec way;
    bool detour = !aim.threat && find_detour(game, seat, ship->body.at, &way);
    float turn =
        detour ? trig_wrap(trig_angle(vec_sub(way, ship->body.velocity)) - ship->angle) : aim.turn;

    struct game_command command = {.buttons = aim.lined_up ? BUTTON_A : 0};
    if (fabsf(turn) > AIM_TOLERANCE) {
        command.x = turn > 0 ? GAME_STICK_RANGE : -GAME_STICK_RANGE;
    }
    float coasting = ar_bot_clearance(ship, (struct ar_manoeuvre){0}, &near);
    if (coasting < AR_CLEARANCE && !aim.in_time && ship->safe_ticks < TICKS_PER_SECOND) {
        ar_bot_dodge(game, ship, &near, coasting, &command);
    } else if ((detour || aim.distance > CLOSE_RANGE) && may_advance(ship, turn, &near)) {
        command.y = -GAME_STICK_RANGE;
    }
    return command;
}

struct game_command ar_bot(const void *state, int seat, void *memory)
{
    const struct ar_state *game = state;
    struct ar_ship ship = ar_latency_predict(memory, &game->ships[seat]);
    struct game_command command = {0};
    if (ship.phase == AR_SHIP_FLYING) {
        command = decide(game, seat, &ship);
    }
    ar_latency_record(memory, command);
    return command;
}
