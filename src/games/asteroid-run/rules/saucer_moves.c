#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define SWERVE_TICKS TICKS_OF_MS(1300)
#define CLIMB 0.6f /* of its speed across */
#define WASP_TURN_RATE 1.5f
#define WASP_WEAVE 0.6f /* radians either way */
#define RAMMER_TURN_RATE 3.0f
#define RAMMER_DRAG 0.982f
#define RAMMER_BRAKE 0.85f
#define MINE_SENSE_RANGE 115.0f
#define MINE_FUSE_TICKS TICKS_OF_MS(1500)
#define MINE_BOB 8.0f
#define STAND_OFF_RANGE 230.0f
#define STAND_OFF_TURN_RATE 0.9f

static struct vec to_ship(const struct ar_state *game, const struct ar_saucer *saucer)
{
    return vec_sub(ar_ship_nearest(game, saucer->body.at), saucer->body.at);
}

/* From side to side, once, swerving up and down. */
void ar_saucer_cross(struct ar_state *game, struct ar_saucer *saucer, float speed)
{
    struct ar_body *body = &saucer->body;
    if (saucer->age % SWERVE_TICKS == 0) {
        body->velocity.y = CLIMB * speed * (float)(random_below(&game->random, 3) - 1);
    }
    if (body->at.y < AR_SAUCER_MARGIN || body->at.y > game->field.y - AR_SAUCER_MARGIN) {
        body->velocity.y = copysignf(body->velocity.y, game->field.y / 2 - body->at.y);
    }
    ar_body_move(body);
    body->gone = fabsf(body->at.x - game->field.x / 2) > game->field.x / 2 + 2 * body->radius;
}

/* After the nearest ship. Each weaves by its place in the pool, so a flight spreads out. */
void ar_saucer_swarm(struct ar_state *game, struct ar_saucer *saucer, float speed)
{
    float phase = 3 * (float)saucer->age * TICK_SECONDS + 2 * (float)(saucer - game->saucers);
    struct vec way = to_ship(game, saucer);
    way = ar_along(way, ar_sideways(way), WASP_WEAVE * trig_sin(phase));
    saucer->angle = ar_turn_toward(saucer->angle, way, WASP_TURN_RATE);
    saucer->body.velocity = vec_scale(trig_heading(saucer->angle), speed);
    ar_body_move(&saucer->body);
}

static void bounce_at_edges(const struct ar_state *game, struct ar_body *body)
{
    struct vec inward = vec_sub(ar_field_clamp(game, body->at, body->radius), body->at);
    body->velocity.x = inward.x != 0 ? copysignf(body->velocity.x, inward.x) : body->velocity.x;
    body->velocity.y = inward.y != 0 ? copysignf(body->velocity.y, inward.y) : body->velocity.y;
}

/* It slows after a dash, turns to a ship, and then holds its aim for all to see. */
void ar_saucer_coast(struct ar_state *game, struct ar_saucer *saucer, float speed)
{
    struct ar_body *body = &saucer->body;
    bool aiming = saucer->reload_ticks <= AR_RAM_AIM_TICKS;
    body->velocity = vec_scale(body->velocity, aiming ? RAMMER_BRAKE : RAMMER_DRAG);
    if (!aiming && vec_length(body->velocity) < speed) {
        saucer->angle = ar_turn_toward(saucer->angle, to_ship(game, saucer), RAMMER_TURN_RATE);
    }
    bounce_at_edges(game, body);
    ar_body_move(body);
}

/* It bobs until a ship comes near, and then follows it while its fuse burns. */
void ar_saucer_lurk(struct ar_state *game, struct ar_saucer *saucer, float speed)
{
    struct vec way = to_ship(game, saucer);
    bool sensed = ar_ships_flying(game) && vec_length(way) < MINE_SENSE_RANGE;
    if (saucer->reload_ticks == 0 && sensed) {
        saucer->reload_ticks = MINE_FUSE_TICKS;
        ar_sound(game, AR_SOUND_ARMED, saucer->body.at);
    }
    saucer->angle = trig_wrap(saucer->angle + TICK_SECONDS);
    saucer->body.velocity = saucer->reload_ticks > 0
                                ? vec_scale(vec_unit(way), speed)
                                : vec_scale(trig_heading(saucer->angle), MINE_BOB);
    ar_body_move(&saucer->body);
}

/* The way out of the others of its kind that it overlaps. */
static struct vec separation(const struct ar_state *game, const struct ar_saucer *saucer)
{
    struct vec push = vec(0, 0);
    for (const struct ar_saucer *it = game->saucers; it < game->saucers + game->saucer_count;
         it++) {
        struct vec away = vec_sub(saucer->body.at, it->body.at);
        float overlap = fmaxf(3 * saucer->body.radius - vec_length(away), 0);
        push = ar_along(push, vec_unit(away), it->kind == saucer->kind ? overlap : 0);
    }
    return push;
}

/* It faces a ship, turning slowly, closes to its range and then circles. */
void ar_saucer_stand_off(struct ar_state *game, struct ar_saucer *saucer, float speed)
{
    struct ar_body *body = &saucer->body;
    struct vec way = to_ship(game, saucer);
    struct vec inward = vec_sub(ar_field_clamp(game, body->at, AR_SAUCER_MARGIN), body->at);
    float closing = clamp_float(vec_length(way) / STAND_OFF_RANGE - 1, -0.3f, 0.3f);
    struct vec course = vec_unit(ar_along(ar_sideways(way), way, 8 * closing));
    saucer->angle = ar_turn_toward(saucer->angle, way, STAND_OFF_TURN_RATE);
    body->velocity =
        ar_along(vec_scale(course, speed), vec_add(inward, separation(game, saucer)), 2);
    ar_body_move(body);
}
