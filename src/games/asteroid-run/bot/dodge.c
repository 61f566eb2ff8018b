#include "games/asteroid-run/bot/dodge.h"

#define LOOKAHEAD_SECONDS 1.2f
#define LOOKAHEAD_STEPS 12
#define STEP_SECONDS (LOOKAHEAD_SECONDS / LOOKAHEAD_STEPS)
#define DRAG_A_STEP 0.953f
#define PANIC_SECONDS 0.45f

float ar_bot_seconds_to_impact(const struct ar_body *ship, const struct ar_body *other)
{
    struct vec apart = vec_sub(other->at, ship->at);
    struct vec closing = vec_sub(other->velocity, ship->velocity);
    float reach = ship->radius + other->radius + AR_CLEARANCE;
    float approach = -vec_dot(apart, closing);
    float speed_squared = vec_dot(closing, closing);
    float root = approach * approach - speed_squared * (vec_dot(apart, apart) - reach * reach);
    if (approach <= 0 || root < 0) {
        return INFINITY;
    }
    return fmaxf((approach - sqrtf(root)) / speed_squared, 0);
}

/* A rock about to wrap is taken to be already coming in at the other side. */
static struct ar_body nearest_image(struct ar_body rock, struct vec ship, struct vec field)
{
    struct vec lap = vec(field.x + 2 * rock.radius, field.y + 2 * rock.radius);
    rock.at.x -= lap.x * floorf((rock.at.x - ship.x) / lap.x + 0.5f);
    rock.at.y -= lap.y * floorf((rock.at.y - ship.y) / lap.y + 0.5f);
    return rock;
}

void ar_bot_find_neighbours(const struct ar_state *game, const struct ar_body *ship,
                            const struct ar_hazards *hazards, struct ar_neighbours *near)
{
    near->count = 0;
    near->gravity = ar_gravity(game, ship->at);
    for (int i = 0; i < hazards->count && near->count < AR_MOST_NEIGHBOURS; i++) {
        struct ar_body body = hazards->all[i].body;
        if (hazards->all[i].kind == AR_HAZARD_ROCK && !ar_wave_is(game, AR_WAVE_BELT)) {
            body = nearest_image(body, ship->at, game->field);
        }
        struct vec drift = vec_scale(vec_sub(body.velocity, ship->velocity), LOOKAHEAD_SECONDS / 2);
        float reach = vec_length(drift) + body.radius + AR_THRUST / 2;
        if (ar_distance(vec_add(body.at, drift), ship->at) < reach) {
            near->all[near->count] = hazards->all[i];
            near->all[near->count++].body = body;
        }
    }
}

float ar_bot_clearance(const struct ar_ship *ship, struct ar_manoeuvre way,
                       const struct ar_neighbours *near)
{
    struct ar_body body = ship->body;
    struct vec heading = trig_heading(ship->angle);
    float least = INFINITY;
    for (int step = 1; step <= LOOKAHEAD_STEPS && near->count > 0; step++) {
        float seconds = (float)step * STEP_SECONDS;
        if (step <= way.turn_steps) {
            heading = trig_heading(ship->angle + (float)way.turn * AR_TURN_RATE * seconds);
        }
        float push = way.thrust ? AR_THRUST * STEP_SECONDS : 0;
        body.velocity = vec_scale(ar_along(body.velocity, heading, push), DRAG_A_STEP);
        body.velocity = ar_along(body.velocity, near->gravity, STEP_SECONDS);
        body.at = ar_along(body.at, body.velocity, STEP_SECONDS);
        for (const struct ar_hazard *it = near->all; it < near->all + near->count; it++) {
            float apart = ar_distance(ar_along(it->body.at, it->body.velocity, seconds), body.at);
            float gap = apart - it->body.radius - body.radius + seconds * AR_CLEARANCE / 2;
            least = gap < least && seconds >= it->delay - STEP_SECONDS ? gap : least;
        }
    }
    return least;
}

static bool is_about_to_be_hit(const struct ar_ship *ship, const struct ar_neighbours *near)
{
    for (int i = 0; i < near->count; i++) {
        const struct ar_hazard *it = &near->all[i];
        float seconds = ar_bodies_touch(&ship->body, &it->body)
                            ? 0
                            : ar_bot_seconds_to_impact(&ship->body, &it->body);
        if (fmaxf(seconds, it->delay) < PANIC_SECONDS) {
            return true;
        }
    }
    return false;
}

void ar_bot_dodge(const struct ar_state *game, const struct ar_ship *ship,
                  const struct ar_neighbours *near, float best, struct game_command *command)
{
    static const struct ar_manoeuvre WAYS[] = {{0, 0, true},  {-1, 2, true}, {1, 2, true},
                                               {-1, 4, true}, {1, 4, true},  {-1, 7, true},
                                               {1, 7, true}};
    for (const struct ar_manoeuvre *way = WAYS; way < WAYS + COUNT_OF(WAYS); way++) {
        float gap = ar_bot_clearance(ship, *way, near);
        if (gap > best) {
            best = gap;
            command->x = (int8_t)(way->turn * GAME_STICK_RANGE);
            command->y = -GAME_STICK_RANGE;
        }
    }
    if (best < 0 && !ar_is_classic(game) && ship->recharge_ticks == 0 &&
        is_about_to_be_hit(ship, near)) {
        command->x = 0;
        command->y = GAME_STICK_RANGE;
    }
}
