#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define EDGE_MARGIN 60.0f
#define SWERVE_TICKS TICKS_OF_MS(1300)
#define CLIMB 0.6f /* of its speed across */
#define HUM_TICKS TICKS_OF_MS(500)
#define FIRST_FAN_WAVE 3
#define FAN_ANGLE 0.3f
#define FIRST_SHOT_TICKS TICKS_OF_MS(800)
#define MOST_A_WAVE 6
#define MOST_CHASERS 3
#define CHASER_TICKS TICKS_OF_SECONDS(5)
#define POINT_BLANK 130.0f

static const struct model {
    float radius, speed;
    int reload_ticks;
    float bolt_speed, aim_error; /* the error is in radians, either way */
    int points;
    enum ar_sound hum;
} MODELS[] = {
    [AR_DRIFTER] = {22, 80, TICKS_OF_MS(1400), 155, 0.35f, AR_DRIFTER_POINTS, AR_SOUND_DRIFTER},
    [AR_HUNTER] = {14, 120, TICKS_OF_MS(1000), 215, 0.08f, AR_HUNTER_POINTS, AR_SOUND_HUNTER},
};

static int reload_ticks(const struct ar_state *game, enum ar_saucer_kind kind)
{
    return (int)((float)MODELS[kind].reload_ticks / ar_pace(game));
}

/* It comes in at the side that is farther from a ship. */
static void send(struct ar_state *game, enum ar_saucer_kind kind, bool worthless)
{
    const struct model *model = &MODELS[kind];
    float y = ar_field_spot(game, EDGE_MARGIN).y;
    bool from_left = ar_ship_nearest(game, vec(game->field.x / 2, y)).x > game->field.x / 2;
    struct ar_saucer saucer = {
        .body = {.at = vec(from_left ? -model->radius : game->field.x + model->radius, y),
                 .velocity = vec((from_left ? model->speed : -model->speed) * ar_pace(game), 0),
                 .radius = model->radius},
        .kind = kind,
        .reload_ticks = FIRST_SHOT_TICKS,
        .worthless = worthless,
    };
    AR_ADD(game, saucer, saucer);
}

/* Saucers come as rocks are broken. Those that come in overtime are worth no points. */
static void send_those_due(struct ar_state *game)
{
    int quota = ar_wave_has_boss(game) ? 0 : min_int(game->wave, MOST_A_WAVE);
    int hits_done = game->wave_hits - ar_rocks_hits(game);
    int sent = game->saucers_sent;
    if (sent < quota && hits_done * (quota + 1) >= game->wave_hits * (sent + 1)) {
        send(game, sent % 2 == 1 ? AR_HUNTER : AR_DRIFTER, false);
        game->saucers_sent++;
    }
    int overtime = ar_wave_overtime(game);
    if (overtime > 0 && overtime % CHASER_TICKS == 0 && game->saucer_count < MOST_CHASERS) {
        send(game, AR_HUNTER, true);
    }
}

static void steer(struct ar_state *game, struct ar_saucer *saucer)
{
    struct ar_body *body = &saucer->body;
    float climb = CLIMB * fabsf(body->velocity.x);
    if (++saucer->age % SWERVE_TICKS == 0) {
        body->velocity.y = climb * (float)(random_below(&game->random, 3) - 1);
    }
    if (body->at.y < EDGE_MARGIN || body->at.y > game->field.y - EDGE_MARGIN) {
        body->velocity.y = copysignf(body->velocity.y, game->field.y / 2 - body->at.y);
    }
    ar_body_move(body);
    body->gone = fabsf(body->at.x - game->field.x / 2) > game->field.x / 2 + 2 * body->radius;
}

/* It holds its fire where a player would have no time to see the bolt. */
static void shoot(struct ar_state *game, struct ar_saucer *saucer)
{
    const struct model *model = &MODELS[saucer->kind];
    struct vec at = saucer->body.at;
    struct vec to_ship = vec_sub(ar_ship_nearest(game, at), at);
    saucer->reload_ticks = reload_ticks(game, saucer->kind);
    if (!ar_field_holds(game, at) || vec_length(to_ship) < POINT_BLANK) {
        return;
    }
    float error = random_between(&game->random, -model->aim_error, model->aim_error);
    int side_bolts = saucer->kind == AR_DRIFTER && game->wave >= FIRST_FAN_WAVE;
    for (int side = -side_bolts; side <= side_bolts; side++) {
        float angle = trig_angle(to_ship) + error + (float)side * FAN_ANGLE;
        ar_bolt_fire(game, at, angle, model->bolt_speed);
    }
}

void ar_saucers_tick(struct ar_state *game)
{
    if (game->phase == AR_FIGHTING) {
        send_those_due(game);
    }
    for (int i = 0; i < game->saucer_count; i++) {
        struct ar_saucer *saucer = &game->saucers[i];
        if (saucer->age % HUM_TICKS == 0) {
            ar_sound(game, MODELS[saucer->kind].hum, saucer->body.at);
        }
        steer(game, saucer);
        if (ar_count_down(&saucer->reload_ticks)) {
            shoot(game, saucer);
        }
    }
}

void ar_saucer_destroy(struct ar_state *game, struct ar_saucer *saucer, int seat)
{
    saucer->body.gone = true;
    if (!saucer->worthless) {
        ar_score_kill(game, seat, MODELS[saucer->kind].points, saucer->body.at);
    }
    if (!saucer->worthless && saucer->kind == AR_HUNTER) {
        ar_pickup_drop(game, ar_power_pick(game), saucer->body.at);
    }
    ar_effect_blast(game, &saucer->body, RAMP_RED);
    ar_sound(game, AR_SOUND_SAUCER_DOWN, saucer->body.at);
}
