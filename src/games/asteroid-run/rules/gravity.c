#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

/* The pull is ORBIT_SPEED² over the distance, so every circular orbit has this speed. */
#define ORBIT_SPEED 85.0f
#define LEAST_DISTANCE 50.0f /* nearer than this it pulls no harder, so a ship can still escape */
#define SHOT_PULL 5.0f       /* times that on a ship, so that the bend can be seen */

struct vec ar_gravity(const struct ar_state *game, struct vec at)
{
    if (!ar_wave_is(game, AR_WAVE_WELL)) {
        return vec(0, 0);
    }
    struct vec inward = vec_sub(ar_field_centre(game), at);
    float distance = fmaxf(vec_length(inward), LEAST_DISTANCE);
    return vec_scale(vec_unit(inward), ORBIT_SPEED * ORBIT_SPEED / distance);
}

struct vec ar_orbit_velocity(const struct ar_state *game, struct vec at)
{
    return vec_scale(ar_sideways(vec_unit(vec_sub(at, ar_field_centre(game)))), ORBIT_SPEED);
}

static void pull(const struct ar_state *game, struct ar_body *body, float strength)
{
    body->velocity = ar_along(body->velocity, ar_gravity(game, body->at), strength * TICK_SECONDS);
}

static bool is_swallowed(const struct ar_state *game, const struct ar_body *body)
{
    return ar_distance(body->at, ar_field_centre(game)) < AR_WELL_RADIUS;
}

void ar_gravity_tick(struct ar_state *game)
{
    if (!ar_wave_is(game, AR_WAVE_WELL) || game->phase != AR_FIGHTING) {
        return;
    }
    for (struct ar_ship *it = game->ships; it < game->ships + SEATS; it++) {
        pull(game, &it->body, it->phase == AR_SHIP_FLYING && it->safe_ticks == 0);
    }
    for (struct ar_rock *it = game->rocks; it < game->rocks + game->rock_count; it++) {
        pull(game, &it->body, 1);
        if (is_swallowed(game, &it->body)) {
            it->body.gone = true;
            ar_effect_rubble(game, it);
        }
    }
    POOL_KEEP(game->shots, game->shot_count, !is_swallowed(game, &it->body));
    for (int i = 0; i < game->shot_count; i++) {
        pull(game, &game->shots[i].body, SHOT_PULL);
    }
}
