#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define LEAST_SPEED 18.0f
#define MOST_SPEED 50.0f
#define SPEED_A_WAVE 3.0f
#define ARCADE_SPEED_A_WAVE 12.0f
#define MOST_SPIN 1.0f
#define LEAST_CORNER 0.72f
#define MOST_CORNER 1.2f
#define SPLIT_KICK 70.0f

struct ar_rock ar_rock_make(struct ar_state *game, enum ar_rock_size size, struct vec at)
{
    static const float RADII[] = {[AR_SMALL] = 14, [AR_MEDIUM] = 25, [AR_LARGE] = 39};
    struct ar_rock rock = {.body = {.at = at, .radius = RADII[size]}, .size = size};
    float extra = (ar_is_arcade(game) ? ARCADE_SPEED_A_WAVE : SPEED_A_WAVE) * (float)game->wave;
    struct vec velocity = ar_scatter(&game->random, LEAST_SPEED + extra, MOST_SPEED + extra);
    rock.body.velocity = vec_scale(velocity, ar_pace(game));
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
    half.worthless = whole->worthless;
    AR_ADD(game, rock, half);
}

void ar_rock_split(struct ar_state *game, struct ar_rock *rock, int seat)
{
    rock->body.gone = true;
    if (rock->size > AR_SMALL) {
        add_half(game, rock);
        add_half(game, rock);
    }
    if (rock->cargo != AR_NO_POWER) {
        ar_pickup_drop(game, rock->cargo, rock->body.at);
    }
    if (!rock->worthless) {
        ar_score_kill(game, seat, AR_ROCK_POINTS(rock->size), rock->body.at);
    }
    ar_effect_rubble(game, rock);
    ar_sound(game, AR_SOUND_SPLIT_SMALL + rock->size - AR_SMALL, rock->body.at);
}

void ar_rocks_move(struct ar_state *game)
{
    for (int i = 0; i < game->rock_count; i++) {
        struct ar_rock *rock = &game->rocks[i];
        ar_body_drift(&rock->body, game->field);
        rock->angle = trig_wrap(rock->angle + rock->spin * TICK_SECONDS);
    }
}

int ar_rocks_hits(const struct ar_state *game)
{
    int hits = 0;
    for (int i = 0; i < game->rock_count; i++) {
        hits += (1 << game->rocks[i].size) - 1;
    }
    return hits;
}
