#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define HUM_TICKS TICKS_OF_MS(500)
#define FIRST_FAN_WAVE 3
#define FAN_ANGLE 0.3f
#define POINT_BLANK 130.0f
#define WASPS_A_FLIGHT 4
#define WASP_SPACING 45.0f
#define MOST_WITH_OFFSPRING 10 /* no mine is laid nor wasp launched among more saucers */
#define SHIELD_COSINE 0.25f    /* it covers 75 degrees to each side */
#define SILENT AR_SOUNDS

static void shoot(struct ar_state *game, struct ar_saucer *saucer);
static void dash(struct ar_state *game, struct ar_saucer *saucer);
static void release(struct ar_state *game, struct ar_saucer *saucer);
static void explode(struct ar_state *game, struct ar_saucer *saucer);

/* clang-format off */
static const struct saucer_type {
    char letter;
    float radius, speed;
    int health, points;
    void (*move)(struct ar_state *game, struct ar_saucer *saucer, float speed);
    enum ar_sound hum;
    void (*attack)(struct ar_state *game, struct ar_saucer *saucer);
    int first_attack_ticks, reload_ticks;
    float bolt_speed, aim_error; /* the error is in radians, either way */
    bool drops_pickup;
} TYPES[AR_SAUCER_KINDS] = {
    [AR_DRIFTER] = {'d', 22, 80, 1, AR_DRIFTER_POINTS, ar_saucer_cross, AR_SOUND_DRIFTER,
                    shoot, TICKS_OF_MS(800), TICKS_OF_MS(1400), 155, 0.35f, false},
    [AR_HUNTER] = {'h', 14, 120, 1, AR_HUNTER_POINTS, ar_saucer_cross, AR_SOUND_HUNTER,
                   shoot, TICKS_OF_MS(800), TICKS_OF_MS(1000), 215, 0.08f, true},
    [AR_WASP] = {'w', 12, 115, 1, AR_WASP_POINTS, ar_saucer_swarm, AR_SOUND_BUZZ,
                 NULL, 0, 0, 0, 0, false},
    [AR_RAMMER] = {'r', 17, 170, 3, AR_RAMMER_POINTS, ar_saucer_coast, SILENT,
                   dash, TICKS_OF_MS(2200), TICKS_OF_MS(3400), 0, 0, false},
    [AR_SOWER] = {'s', 24, 85, 4, AR_SOWER_POINTS, ar_saucer_cross, AR_SOUND_DRONE,
                  release, TICKS_OF_MS(900), TICKS_OF_MS(1100), 0, 0, true},
    [AR_MINE] = {'m', 13, 55, 1, AR_MINE_POINTS, ar_saucer_lurk, SILENT,
                 explode, 0, 0, 0, 0, false},
    [AR_BULWARK] = {'b', 24, 50, 3, AR_BULWARK_POINTS, ar_saucer_stand_off, AR_SOUND_DRONE,
                    shoot, TICKS_OF_MS(2200), TICKS_OF_MS(3000), 170, 0.05f, true},
    [AR_CARRIER] = {'c', 38, 24, 14, AR_CARRIER_POINTS, ar_saucer_stand_off, AR_SOUND_DRONE,
                    release, TICKS_OF_MS(1200), TICKS_OF_MS(2400), 0, 0, true},
};
/* clang-format on */

enum ar_saucer_kind ar_saucer_of_letter(char letter)
{
    int kind = 0;
    while (TYPES[kind].letter != letter) {
        kind++;
    }
    return (enum ar_saucer_kind)kind;
}

struct ar_saucer ar_saucer_make(enum ar_saucer_kind kind, struct vec at, bool worthless)
{
    return (struct ar_saucer){.body = {.at = at, .radius = TYPES[kind].radius},
                              .kind = kind,
                              .reload_ticks = TYPES[kind].first_attack_ticks,
                              .worthless = worthless};
}

void ar_saucer_send(struct ar_state *game, enum ar_saucer_kind kind, bool worthless)
{
    const struct saucer_type *type = &TYPES[kind];
    float y = ar_field_spot(game, AR_SAUCER_MARGIN).y;
    bool from_left = ar_ship_nearest(game, vec(game->field.x / 2, y)).x > game->field.x / 2;
    for (int i = 0; i < (kind == AR_WASP ? WASPS_A_FLIGHT : 1); i++) {
        float outside = type->radius + WASP_SPACING * (float)i;
        struct vec at = vec(from_left ? -outside : game->field.x + outside, y);
        struct ar_saucer saucer = ar_saucer_make(kind, at, worthless);
        saucer.body.velocity.x = (from_left ? type->speed : -type->speed) * ar_pace(game);
        saucer.angle = from_left ? 0 : PI;
        AR_ADD(game, saucer, saucer);
    }
}

/* It holds its fire where a player would have no time to see the bolt. */
static void shoot(struct ar_state *game, struct ar_saucer *saucer)
{
    const struct saucer_type *type = &TYPES[saucer->kind];
    struct vec at = saucer->body.at;
    struct vec to_ship = vec_sub(ar_ship_nearest(game, at), at);
    if (!ar_field_holds(game, at) || vec_length(to_ship) < POINT_BLANK) {
        return;
    }
    float error = random_between(&game->random, -type->aim_error, type->aim_error);
    int side_bolts = saucer->kind != AR_HUNTER && game->wave >= FIRST_FAN_WAVE;
    for (int side = -side_bolts; side <= side_bolts; side++) {
        float angle = trig_angle(to_ship) + error + (float)side * FAN_ANGLE;
        ar_bolt_fire(game, at, angle, type->bolt_speed);
    }
}

static void dash(struct ar_state *game, struct ar_saucer *saucer)
{
    saucer->body.velocity = vec_scale(trig_heading(saucer->angle), AR_RAM_SPEED);
    ar_sound(game, AR_SOUND_DASH, saucer->body.at);
}

/* What it lets out pays nothing, so there is no reason to spare it. */
static void release(struct ar_state *game, struct ar_saucer *saucer)
{
    enum ar_saucer_kind kind = saucer->kind == AR_SOWER ? AR_MINE : AR_WASP;
    struct ar_saucer offspring = ar_saucer_make(kind, saucer->body.at, true);
    offspring.angle = saucer->angle;
    if (game->saucer_count <= MOST_WITH_OFFSPRING && ar_field_holds(game, saucer->body.at)) {
        AR_ADD(game, saucer, offspring);
    }
}

static void explode(struct ar_state *game, struct ar_saucer *saucer)
{
    ar_saucer_destroy(game, saucer, AR_NOBODY);
}

void ar_saucers_tick(struct ar_state *game)
{
    for (struct ar_saucer *it = game->saucers; it < game->saucers + game->saucer_count; it++) {
        const struct saucer_type *type = &TYPES[it->kind];
        if (it->age++ % HUM_TICKS == 0 && type->hum != SILENT) {
            ar_sound(game, type->hum, it->body.at);
        }
        ar_count_down(&it->hurt_ticks);
        type->move(game, it, type->speed * ar_pace(game));
        if (ar_count_down(&it->reload_ticks)) {
            it->reload_ticks = (int)((float)type->reload_ticks / ar_pace(game));
            type->attack(game, it);
        }
    }
}

float ar_bulwark_opening(const struct ar_saucer *saucer)
{
    int open_ticks = 2 * AR_AIM_TICKS - saucer->reload_ticks;
    return progress(open_ticks, AR_AIM_TICKS / 3);
}

static bool is_shielded(const struct ar_saucer *saucer, const struct ar_shot *shot)
{
    struct vec toward_shot = vec_unit(vec_sub(shot->body.at, saucer->body.at));
    return saucer->kind == AR_BULWARK && shot->weapon != AR_LANCE &&
           ar_bulwark_opening(saucer) == 0 &&
           vec_dot(toward_shot, trig_heading(saucer->angle)) > SHIELD_COSINE;
}

bool ar_saucer_hit(struct ar_state *game, struct ar_saucer *saucer, const struct ar_shot *shot)
{
    if (!is_shielded(saucer, shot)) {
        saucer->damage += ar_shot_damage(shot);
        saucer->hurt_ticks = saucer->hurt_ticks > 0 ? saucer->hurt_ticks : AR_HURT_TICKS;
    }
    if (saucer->damage >= TYPES[saucer->kind].health) {
        ar_saucer_destroy(game, saucer, shot->seat);
        return true;
    }
    ar_streak_keep(&game->ships[shot->seat]);
    ar_sound(game, AR_SOUND_CLANG, shot->body.at);
    return false;
}

void ar_saucer_destroy(struct ar_state *game, struct ar_saucer *saucer, int seat)
{
    const struct saucer_type *type = &TYPES[saucer->kind];
    saucer->body.gone = true;
    if (!saucer->worthless) {
        ar_score_kill(game, seat, type->points, saucer->body.at);
    }
    if (!saucer->worthless && type->drops_pickup) {
        ar_pickup_drop(game, ar_power_pick(game), saucer->body.at);
    }
    if (saucer->kind == AR_MINE) {
        ar_blast_add(game, saucer->body.at, AR_MINE_REACH, seat);
        return;
    }
    ar_hit_stop(game, (int)type->radius / 6);
    ar_effect_blast(game, &saucer->body, RAMP_RED);
    ar_sound(game, AR_SOUND_SAUCER_DOWN, saucer->body.at);
}
