#include "games/asteroid-run/field.h"

struct vec ar_field_fit(int width, int height)
{
    float across = sqrtf(AR_FIELD_AREA * (float)width / (float)height);
    return vec(across, AR_FIELD_AREA / across);
}

struct vec ar_field_centre(const struct ar_state *game)
{
    return vec_scale(game->field, 0.5f);
}

bool ar_field_holds(const struct ar_state *game, struct vec point)
{
    return rect_contains(rect(0, 0, game->field.x, game->field.y), point);
}

struct vec ar_field_clamp(const struct ar_state *game, struct vec point, float margin)
{
    float inset = fminf(margin, fminf(game->field.x, game->field.y) / 2);
    return vec(clamp_float(point.x, inset, game->field.x - inset),
               clamp_float(point.y, inset, game->field.y - inset));
}

struct vec ar_field_flow(const struct ar_state *game)
{
    return game->field.x >= game->field.y ? vec(-1, 0) : vec(0, 1);
}

struct vec ar_field_spot(struct ar_state *game, float margin)
{
    float x = random_between(&game->random, margin, game->field.x - margin);
    float y = random_between(&game->random, margin, game->field.y - margin);
    return vec(x, y);
}

float ar_pace(const struct ar_state *game)
{
    static const float PACES[] = {
        [DIFFICULTY_EASY] = 0.78f, [DIFFICULTY_NORMAL] = 1, [DIFFICULTY_HARD] = 1.28f};
    return ar_is_arcade(game) ? PACES[game->setup.difficulty] : 1;
}

struct vec ar_scatter(struct random *random, float least, float most)
{
    float angle = random_between(random, -PI, PI);
    return vec_scale(trig_heading(angle), random_between(random, least, most));
}

void ar_body_move(struct ar_body *body)
{
    body->at = ar_along(body->at, body->velocity, TICK_SECONDS);
}

static float wrapped(float place, float length, float radius)
{
    if (place < -radius) {
        return length + radius;
    }
    return place > length + radius ? -radius : place;
}

void ar_body_drift(struct ar_body *body, struct vec field)
{
    ar_body_move(body);
    body->at.x = wrapped(body->at.x, field.x, body->radius);
    body->at.y = wrapped(body->at.y, field.y, body->radius);
}

float ar_turn_toward(float angle, struct vec direction, float radians_a_second)
{
    float most = radians_a_second * TICK_SECONDS;
    return trig_wrap(angle + clamp_float(trig_wrap(trig_angle(direction) - angle), -most, most));
}

bool ar_bodies_touch(const struct ar_body *a, const struct ar_body *b)
{
    struct vec apart = vec_sub(a->at, b->at);
    float reach = a->radius + b->radius;
    return vec_dot(apart, apart) < reach * reach;
}

void ar_pools_sweep(struct ar_state *game)
{
    POOL_KEEP(game->rocks, game->rock_count, !it->body.gone);
    POOL_KEEP(game->shots, game->shot_count, !it->body.gone);
    POOL_KEEP(game->bolts, game->bolt_count, !it->body.gone);
    POOL_KEEP(game->saucers, game->saucer_count, !it->body.gone);
    POOL_KEEP(game->pickups, game->pickup_count, !it->body.gone);
    POOL_KEEP(game->blasts, game->blast_count, !it->body.gone);
    POOL_KEEP(game->particles, game->particle_count, !it->body.gone);
}
