#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define LEAST_SPEED 18.0f
#define MOST_SPEED 50.0f
#define MOST_SPIN 1.0f
#define LEAST_CORNER 0.72f
#define MOST_CORNER 1.2f
#define SPLIT_KICK 70.0f
#define BELT_SPEED 135.0f
#define BELT_SCATTER 0.4f /* of a rock's own speed, on top of a belt's or an orbit's */
#define LEAST_BELT_SPEED 90.0f
#define SHARD_SPEED 60.0f /* outward, on top of its own */
#define IRON_PUSH 1.1f    /* of a shot's velocity, over the radius */
#define LARGE_HITS 7
#define LARGE_STOP_TICKS 2

static struct vec start_velocity(struct ar_state *game, struct vec at)
{
    float extra = ar_rules(game)->speed_a_wave * (float)game->wave;
    struct vec own = ar_scatter(&game->random, LEAST_SPEED + extra, MOST_SPEED + extra);
    if (ar_wave_is(game, AR_WAVE_WELL)) {
        return ar_along(ar_orbit_velocity(game, at), own, BELT_SCATTER / 2);
    }
    if (ar_wave_is(game, AR_WAVE_BELT)) {
        own = ar_along(vec_scale(own, BELT_SCATTER), ar_field_flow(game), BELT_SPEED + extra / 3);
    }
    return vec_scale(own, ar_pace(game));
}

struct ar_rock ar_rock_make(struct ar_state *game, enum ar_rock_size size, struct vec at)
{
    static const float RADII[] = {[AR_SMALL] = 14, [AR_MEDIUM] = 25, [AR_LARGE] = 39};
    struct ar_rock rock = {.body = {.at = at, .radius = RADII[size]}, .size = size};
    rock.body.velocity = start_velocity(game, at);
    rock.angle = random_between(&game->random, -PI, PI);
    rock.spin = random_between(&game->random, -MOST_SPIN, MOST_SPIN);
    for (int i = 0; i < AR_ROCK_CORNERS; i++) {
        rock.corners[i] = random_between(&game->random, LEAST_CORNER, MOST_CORNER);
    }
    return rock;
}

static void add_half(struct ar_state *game, const struct ar_rock *whole)
{
    struct ar_rock half = ar_rock_make(game, whole->size - 1, whole->body.at);
    float kick = SPLIT_KICK * ar_pace(game);
    half.body.velocity.x += random_between(&game->random, -kick, kick);
    half.body.velocity.y += random_between(&game->random, -kick, kick);
    half.kind = whole->kind;
    half.worthless = whole->worthless;
    AR_ADD(game, rock, half);
}

/* Ice bursts into a ring of small shards, and gold into a ring of nuggets. */
static void burst(struct ar_state *game, const struct ar_rock *whole)
{
    int pieces = AR_PIECES(whole->size);
    for (int i = 0; i < pieces; i++) {
        struct vec outward = trig_heading(whole->angle + TAU * (float)i / (float)pieces);
        struct vec at = ar_along(whole->body.at, outward, whole->body.radius / 2);
        if (whole->kind == AR_GOLD) {
            ar_nugget_throw(game, at, outward);
            continue;
        }
        struct ar_rock shard = ar_rock_make(game, AR_SMALL, at);
        float speed = vec_length(shard.body.velocity) / 2 + SHARD_SPEED * ar_pace(game);
        shard.body.velocity = ar_along(vec_scale(whole->body.velocity, 0.5f), outward, speed);
        shard.kind = AR_ICE;
        AR_ADD(game, rock, shard);
    }
}

static void break_up(struct ar_state *game, const struct ar_rock *rock, int seat)
{
    if (rock->kind == AR_MAGMA) {
        ar_blast_add(game, rock->body.at, AR_MAGMA_REACH, seat);
    } else if (rock->size > AR_SMALL && (rock->kind == AR_ICE || rock->kind == AR_GOLD)) {
        burst(game, rock);
    } else if (rock->size > AR_SMALL) {
        add_half(game, rock);
        add_half(game, rock);
    }
}

void ar_rock_split(struct ar_state *game, struct ar_rock *rock, int seat)
{
    static const int WORTH[AR_ROCK_KINDS] = {[AR_STONE] = 1,
                                             [AR_ICE] = 1,
                                             [AR_IRON] = AR_IRON_WORTH,
                                             [AR_MAGMA] = AR_RARE_WORTH,
                                             [AR_GOLD] = AR_RARE_WORTH};
    rock->body.gone = true;
    break_up(game, rock, seat);
    if (rock->cargo != AR_NO_POWER) {
        ar_pickup_drop(game, rock->cargo, rock->body.at);
    }
    if (!rock->worthless) {
        ar_score_kill(game, seat, AR_ROCK_POINTS(rock->size) * WORTH[rock->kind], rock->body.at);
    }
    if (rock->size == AR_LARGE) {
        ar_hit_stop(game, LARGE_STOP_TICKS);
    }
    ar_effect_rubble(game, rock);
    enum ar_sound split = AR_SOUND_SPLIT_SMALL + rock->size - AR_SMALL;
    ar_sound(game, rock->kind == AR_ICE ? AR_SOUND_SHATTER : split, rock->body.at);
}

/* Iron takes as many hits as its size, and each shoves it. */
bool ar_rock_hit(struct ar_state *game, struct ar_rock *rock, const struct ar_shot *shot)
{
    rock->damage += ar_shot_damage(shot);
    if (rock->kind != AR_IRON || rock->damage >= (int)rock->size) {
        ar_rock_split(game, rock, shot->seat);
        return true;
    }
    rock->body.velocity =
        ar_along(rock->body.velocity, shot->body.velocity, IRON_PUSH / rock->body.radius);
    rock->hurt_ticks = AR_HURT_TICKS;
    ar_sound(game, AR_SOUND_CLANG, rock->body.at);
    return false;
}

/* The belt keeps it moving downstream, where it leaves for good. */
static void stream(const struct ar_state *game, struct ar_body *body)
{
    struct vec flow = ar_field_flow(game);
    struct vec before = body->at;
    float lack = LEAST_BELT_SPEED - vec_dot(body->velocity, flow);
    body->velocity = ar_along(body->velocity, flow, fmaxf(lack, 0));
    ar_body_drift(body, game->field);
    body->gone |= vec_dot(vec_sub(body->at, before), flow) < 0;
}

void ar_rocks_move(struct ar_state *game)
{
    bool belt = ar_wave_is(game, AR_WAVE_BELT);
    for (struct ar_rock *it = game->rocks; it < game->rocks + game->rock_count; it++) {
        if (belt) {
            stream(game, &it->body);
        } else {
            ar_body_drift(&it->body, game->field);
        }
        it->angle = trig_wrap(it->angle + it->spin * TICK_SECONDS);
        ar_count_down(&it->hurt_ticks);
    }
}

int ar_rocks_hits(const struct ar_state *game)
{
    int hits = LARGE_HITS * game->stream_left;
    for (int i = 0; i < game->rock_count; i++) {
        hits += (1 << game->rocks[i].size) - 1;
    }
    return hits;
}
