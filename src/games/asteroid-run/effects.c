#include "games/asteroid-run/effects.h"

#include "games/asteroid-run/field.h"

#define PARTICLE_DRAG 0.965f
#define POINTS_APART 75.0f
#define MOST_PAN 0.8f
#define FIREWORK_TICKS TICKS_OF_MS(400)

struct ar_power_look ar_power_look(enum ar_power power)
{
    static const struct ar_power_look LOOKS[AR_POWERS] = {
        [AR_SHIELD] = {WORD_AR_SHIELD, RAMP_CYAN},   [AR_SPREAD] = {WORD_AR_SPREAD, RAMP_YELLOW},
        [AR_RAPID] = {WORD_AR_RAPID, RAMP_GREEN},    [AR_LANCE] = {WORD_AR_LANCE, RAMP_PURPLE},
        [AR_NUGGET] = {WORD_AR_NUGGET, RAMP_YELLOW},
    };
    return LOOKS[power];
}

void ar_sound(struct ar_state *game, enum ar_sound sound, struct vec at)
{
    feedback_sound(&game->feedback, (int)sound,
                   MOST_PAN * clamp_float(2 * at.x / game->field.x - 1, -1, 1));
}

void ar_effects_tick(struct ar_state *game)
{
    for (int i = 0; i < game->particle_count; i++) {
        struct ar_particle *particle = &game->particles[i];
        ar_body_move(&particle->body);
        particle->body.velocity = vec_scale(particle->body.velocity, PARTICLE_DRAG);
        particle->angle += particle->spin * TICK_SECONDS;
        particle->body.gone = ++particle->age >= particle->life;
    }
}

static struct ar_particle still(enum ar_particle_kind kind, struct vec at, float radius,
                                enum ramp ramp, int life_ms)
{
    return (struct ar_particle){.body = {.at = at, .radius = radius},
                                .kind = kind,
                                .ramp = ramp,
                                .life = TICKS_OF_MS(life_ms)};
}

static void add(struct ar_state *game, struct ar_particle particle)
{
    AR_ADD(game, particle, particle);
}

/* Throws copies of `model` every way, each with a speed and a life of up to the most. */
static void spray(struct ar_state *game, struct ar_particle model, int count, float speed)
{
    for (int i = 0; i < count; i++) {
        struct ar_particle particle = model;
        struct vec fling = ar_scatter(&game->effects_random, speed / 4, speed);
        particle.body.velocity = vec_add(model.body.velocity, fling);
        particle.life -= random_below(&game->effects_random, model.life / 2);
        particle.angle = random_between(&game->effects_random, -PI, PI);
        particle.spin = random_between(&game->effects_random, -7, 7);
        add(game, particle);
    }
}

void ar_effect_exhaust(struct ar_state *game, const struct ar_ship *ship)
{
    struct vec heading = trig_heading(ship->angle);
    struct ar_particle ember =
        still(AR_EMBER, ar_along(ship->body.at, heading, -16), 0, RAMP_ORANGE, 450);
    ember.body.velocity = ar_along(ship->body.velocity, heading, -170);
    spray(game, ember, 1, 50);
}

/* The rock's own outline comes apart, edge by edge. */
static void shed_outline(struct ar_state *game, const struct ar_rock *rock, enum ramp ramp)
{
    for (int i = 0; i < AR_ROCK_CORNERS; i += rock->size == AR_SMALL ? 2 : 1) {
        float angle = rock->angle + TAU * ((float)i + 0.5f) / AR_ROCK_CORNERS;
        struct vec outward = trig_heading(angle);
        struct vec at = ar_along(rock->body.at, outward, rock->body.radius * rock->corners[i]);
        struct ar_particle shard = still(AR_SHARD, at, rock->body.radius * 0.3f, ramp, 450);
        shard.body.velocity = vec_scale(outward, random_between(&game->effects_random, 40, 120));
        shard.angle = angle + PI / 2;
        shard.spin = random_between(&game->effects_random, -5, 5);
        add(game, shard);
    }
}

void ar_effect_rubble(struct ar_state *game, const struct ar_rock *rock)
{
    enum ramp ramp = ar_rock_ramp(game, rock->kind);
    struct vec at = rock->body.at;
    add(game, still(AR_LIGHT, at, rock->body.radius, ramp, 140));
    add(game, still(AR_RING, at, rock->body.radius * 1.4f + 12, ramp, 280));
    shed_outline(game, rock, ramp);
    spray(game, still(AR_EMBER, at, 0, ramp, 480), 2 + 2 * (int)rock->size, 260);
}

void ar_effect_ricochet(struct ar_state *game, const struct ar_shot *shot)
{
    struct ar_particle ember = still(AR_EMBER, shot->body.at, 0, RAMP_YELLOW, 300);
    ember.body.velocity = vec_scale(shot->body.velocity, -0.3f);
    spray(game, ember, 3, 160);
}

void ar_effect_wreck(struct ar_state *game, int seat)
{
    struct vec at = game->ships[seat].body.at;
    add(game, still(AR_LIGHT, at, 60, RAMP_ORANGE, 400));
    add(game, still(AR_RING, at, 120, RAMP_ORANGE, 700));
    add(game, still(AR_RING, at, 70, seat_ramp(seat), 900));
    spray(game, still(AR_SHARD, at, 7, seat_ramp(seat), 1700), 7, 120);
    spray(game, still(AR_EMBER, at, 0, RAMP_ORANGE, 1200), AR_WRECK_EMBERS, 360);
    game->feedback.shake_left = AR_SHAKE_TICKS;
}

void ar_effect_blast(struct ar_state *game, const struct ar_body *body, enum ramp ramp)
{
    add(game, still(AR_LIGHT, body->at, body->radius + 22, ramp, 300));
    add(game, still(AR_RING, body->at, body->radius + 55, ramp, 500));
    spray(game, still(AR_SHARD, body->at, 7, ramp, 900), 6, 170);
    spray(game, still(AR_EMBER, body->at, 0, RAMP_YELLOW, 700), 12, 320);
}

void ar_effect_embers(struct ar_state *game, struct vec at, float reach)
{
    add(game, still(AR_RING, at, reach * 1.1f, RAMP_ORANGE, 600));
    spray(game, still(AR_EMBER, at, 0, RAMP_ORANGE, 650), 14, 4 * reach);
}

void ar_effect_explosion(struct ar_state *game, struct vec at)
{
    add(game, still(AR_LIGHT, at, 130, RAMP_YELLOW, 600));
    add(game, still(AR_RING, at, 320, RAMP_RED, 1100));
    add(game, still(AR_RING, at, 220, RAMP_ORANGE, 1200));
    add(game, still(AR_RING, at, 130, RAMP_YELLOW, 1300));
    spray(game, still(AR_SHARD, at, 15, RAMP_RED, 1900), 20, 380);
    spray(game, still(AR_EMBER, at, 0, RAMP_YELLOW, 1600), 56, 700);
    game->feedback.shake_left = AR_SHAKE_TICKS;
}

void ar_effect_arrival(struct ar_state *game, const struct ar_body *body, enum ramp ramp)
{
    add(game, still(AR_RING, body->at, body->radius + 36, ramp, 500));
}

void ar_effect_warp(struct ar_state *game, struct vec at, float angle, enum ramp ramp)
{
    struct ar_particle beam = still(AR_WARP, at, 150, ramp, 400);
    beam.angle = angle;
    add(game, beam);
    add(game, still(AR_RING, at, 45, ramp, 400));
}

void ar_effect_mark_hazard(struct ar_state *game, const struct ar_body *body)
{
    struct ar_particle ring = still(AR_RING, body->at, body->radius * 1.2f + 14, RAMP_RED, 900);
    ring.body.velocity = body->velocity;
    add(game, ring);
}

void ar_effect_fireworks(struct ar_state *game)
{
    if (game->phase_ticks % FIREWORK_TICKS != 0) {
        return;
    }
    float x = random_between(&game->effects_random, 0.1f, 0.9f);
    float y = random_between(&game->effects_random, 0.1f, 0.9f);
    struct vec at = vec(x * game->field.x, y * game->field.y);
    enum ramp ramp =
        (enum ramp)(RAMP_RED + random_below(&game->effects_random, RAMP_COUNT - RAMP_RED));
    add(game, still(AR_LIGHT, at, 70, ramp, 500));
    add(game, still(AR_RING, at, 110, ramp, 800));
    spray(game, still(AR_SHARD, at, 5, ramp, 1500), 16, 200);
    spray(game, still(AR_EMBER, at, 0, ramp, 1500), 48, 440);
}

static void float_up(struct ar_state *game, struct ar_particle text, int value)
{
    text.body.velocity = vec(0, -45);
    text.value = value;
    add(game, text);
}

/* Points won close together add up in one number, which stays readable. */
void ar_effect_points(struct ar_state *game, struct vec at, int points, enum ramp ramp)
{
    for (struct ar_particle *it = game->particles; it < game->particles + game->particle_count;
         it++) {
        bool near = ar_distance(it->body.at, at) < POINTS_APART;
        if (it->kind == AR_POINTS && it->ramp == ramp && near && !it->body.gone) {
            points += it->value;
            it->body.gone = true;
        }
    }
    int life_ms = points < AR_BIG_POINTS ? 650 : 1100;
    float_up(game, still(AR_POINTS, vec(at.x, at.y - 20), 0, ramp, life_ms), points);
}

void ar_effect_label(struct ar_state *game, struct vec at, enum word label, enum ramp ramp)
{
    add(game, still(AR_RING, at, 50, ramp, 400));
    float_up(game, still(AR_LABEL, vec(at.x, at.y - 34), 0, ramp, 1200), (int)label);
}
