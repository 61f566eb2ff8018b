#include "games/asteroid-run/bot/bot.h"

#include "games/asteroid-run/bot/aim.h"
#include "games/asteroid-run/bot/dodge.h"
#include "games/asteroid-run/bot/latency.h"
#include "games/asteroid-run/bot/threats.h"

#define AIM_TOLERANCE (0.6f * AR_TURN_RATE * TICK_SECONDS)
#define COURSE_TOLERANCE 0.4f
#define CRUISE_SPEED 70.0f
#define CLOSE_RANGE 280.0f
#define FETCH_RANGE 330.0f
#define FRIEND_RANGE 110.0f
#define ESCAPE_MARGIN 30.0f
#define ESCAPE_SPEED 140.0f
#define HESITATION_TICKS TICKS_OF_SECONDS(2) /* an easy bot holds its fire for half the time */
#define WELL_RANGE 170.0f

/* The velocity that takes it out of a place that is marked for harm, or away from a well. */
static bool find_escape(const struct ar_state *game, const struct ar_ship *ship,
                        const struct ar_hazards *threats, struct vec *way)
{
    for (const struct ar_hazard *it = threats->all; it < threats->all + threats->count; it++) {
        struct vec out = vec_sub(ship->body.at, it->body.at);
        if (it->delay > 0 && vec_length(out) < it->body.radius + ESCAPE_MARGIN) {
            *way = vec_scale(vec_unit(ar_along(out, trig_heading(ship->angle), 20)), ESCAPE_SPEED);
            return true;
        }
    }
    struct vec out =
        vec_sub(ar_along(ship->body.at, ship->body.velocity, 0.8f), ar_field_centre(game));
    *way = vec_scale(vec_unit(out), ESCAPE_SPEED);
    return ar_wave_is(game, AR_WAVE_WELL) && vec_length(out) < WELL_RANGE;
}

/* Where it would rather fly than shoot: to its nearest pick-up, or away from a friend. */
static bool find_detour(const struct ar_state *game, int seat, struct vec from, struct vec *way)
{
    float range = ar_wave_is(game, AR_WAVE_BONUS) ? INFINITY : FETCH_RANGE;
    float least = range;
    for (int i = 0; i < game->pickup_count; i++) {
        struct vec at = game->pickups[i].body.at;
        if (ar_distance(at, from) < least && ar_bot_is_nearest(game, seat, at)) {
            least = ar_distance(at, from);
            *way = vec_sub(at, from);
        }
    }
    if (least < range) {
        return true;
    }
    for (const struct ar_ship *it = game->ships; it < game->ships + seat; it++) {
        struct vec away = vec_sub(from, it->body.at);
        *way = vec_scale(vec_unit(away), FRIEND_RANGE);
        struct vec parting = vec_sub(game->ships[seat].body.velocity, it->body.velocity);
        if (it->phase == AR_SHIP_FLYING && !ar_are_rivals(game, seat, (int)(it - game->ships)) &&
            vec_length(vec_add(away, parting)) < FRIEND_RANGE) {
            return true;
        }
    }
    return false;
}

static bool may_advance(const struct ar_ship *ship, float turn, bool hurry,
                        const struct ar_neighbours *near)
{
    return fabsf(turn) < COURSE_TOLERANCE &&
           vec_dot(ship->body.velocity, trig_heading(ship->angle)) <
               (hurry ? 3 : 1) * CRUISE_SPEED &&
           ar_bot_clearance(ship, (struct ar_manoeuvre){.thrust = true}, near) > 2 * AR_CLEARANCE;
}

static struct game_command decide(const struct ar_state *game, int seat, const struct ar_ship *ship)
{
    struct ar_hazards hazards;
    struct ar_neighbours near;
    ar_bot_list_threats(game, seat, &hazards);
    ar_bot_find_neighbours(game, &ship->body, &hazards, &near);
    struct ar_aim aim = ar_bot_aim(game, seat, ship, &hazards);
    bool harmless = ar_wave_is(game, AR_WAVE_BONUS);
    near.count = harmless ? 0 : near.count;
    struct vec way;
    bool escape = find_escape(game, ship, &hazards, &way);
    bool detour =
        escape || ((harmless || !aim.threat) && find_detour(game, seat, ship->body.at, &way));
    float turn =
        detour ? trig_wrap(trig_angle(vec_sub(way, ship->body.velocity)) - ship->angle) : aim.turn;

    struct game_command command = {.buttons = aim.lined_up ? BUTTON_A : 0};
    if (fabsf(turn) > AIM_TOLERANCE) {
        command.x = turn > 0 ? GAME_STICK_RANGE : -GAME_STICK_RANGE;
    }
    float coasting = ar_bot_clearance(ship, (struct ar_manoeuvre){0}, &near);
    if (coasting < AR_CLEARANCE && (escape || !aim.in_time) &&
        ship->safe_ticks < TICKS_PER_SECOND) {
        ar_bot_dodge(game, ship, &near, coasting, &command);
    } else if (escape ? fabsf(turn) < 2 * COURSE_TOLERANCE
                      : (detour || aim.distance > CLOSE_RANGE) &&
                            may_advance(ship, turn, harmless, &near)) {
        command.y = -GAME_STICK_RANGE;
    }
    return command;
}

/* In a computer's seat it is slower to act, by as much as the difficulty says. */
struct game_command ar_bot(const void *state, int seat, void *memory)
{
    static const int REACTION_TICKS[] = {[DIFFICULTY_EASY] = TICKS_OF_MS(500),
                                         [DIFFICULTY_NORMAL] = TICKS_OF_MS(300),
                                         [DIFFICULTY_HARD] = TICKS_OF_MS(100)};
    const struct ar_state *game = state;
    struct ar_latency *latency = memory;
    struct ar_ship ship = ar_latency_predict(latency, &game->ships[seat]);
    struct game_command command = {0};
    if (ship.phase == AR_SHIP_FLYING && game->phase != AR_READY) {
        command = decide(game, seat, &ship);
    }
    if (ar_is_computer(game, seat) && game->setup.difficulty == DIFFICULTY_EASY &&
        (game->ticks / HESITATION_TICKS + seat) % 2) {
        command.buttons = 0;
    }
    ar_latency_record(latency, command);
    return latency->sent[ar_is_computer(game, seat) ? REACTION_TICKS[game->setup.difficulty] : 0];
}
