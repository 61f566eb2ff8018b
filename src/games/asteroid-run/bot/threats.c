#include "games/asteroid-run/bot/threats.h"

#define WELL_MARGIN 55.0f
#define LUNGE_RADIUS 72.0f /* of the pincer with its claws closed */
#define TELEPORT_RADIUS 120.0f

static void add(struct ar_hazards *threats, struct ar_body body, int delay_ticks)
{
    ar_hazard_add(threats,
                  (struct ar_hazard){body, AR_HAZARD_PROOF, (float)delay_ticks * TICK_SECONDS, 0});
}

/* A body that will set off from `at` after a delay is listed as if already on its way there. */
static void add_dash(struct ar_hazards *threats, struct ar_body body, int delay_ticks)
{
    body.at = ar_along(body.at, body.velocity, (float)-delay_ticks * TICK_SECONDS);
    add(threats, body, delay_ticks);
}

static void add_intent(struct ar_hazards *threats, const struct ar_saucer *saucer)
{
    struct ar_body body = saucer->body;
    if (saucer->kind == AR_MINE && saucer->reload_ticks > 0) {
        body.radius = AR_MINE_REACH;
        add(threats, body, saucer->reload_ticks);
    } else if (saucer->kind == AR_RAMMER && saucer->reload_ticks <= AR_RAM_AIM_TICKS) {
        body.velocity = vec_scale(trig_heading(saucer->angle), 0.7f * AR_RAM_SPEED);
        add_dash(threats, body, saucer->reload_ticks);
    }
}

static void add_boss_goal(const struct ar_state *game, struct ar_hazards *threats)
{
    const struct ar_boss *boss = &game->boss;
    int delay = boss->step == AR_BOSS_WINDING_UP ? AR_WIND_UP_TICKS - boss->step_ticks : 0;
    bool lunges = ar_boss_type(game)->movement == AR_MOVE_LUNGE;
    float radius = lunges ? LUNGE_RADIUS : TELEPORT_RADIUS;
    add(threats, (struct ar_body){.at = boss->goal, .radius = radius}, max_int(delay, 1));
    if (lunges) {
        struct ar_body body = {.at = boss->parts[0].body.at, .radius = radius};
        body.velocity = vec_scale(vec_unit(vec_sub(boss->goal, body.at)), AR_LUNGE_SPEED);
        add_dash(threats, body, delay);
    }
}

static void add_rivals(const struct ar_state *game, int seat, struct ar_hazards *threats)
{
    for (int other = 0; other < SEATS; other++) {
        const struct ar_ship *ship = &game->ships[other];
        if (ar_are_rivals(game, seat, other) && ship->phase == AR_SHIP_FLYING) {
            ar_hazard_add(threats,
                          (struct ar_hazard){.body = ship->body, .kind = AR_HAZARD_SAUCER});
        }
    }
    bool heedless = ar_is_computer(game, seat) && game->setup.difficulty == DIFFICULTY_EASY;
    for (int i = 0; i < game->shot_count && !heedless; i++) {
        if (ar_are_rivals(game, seat, game->shots[i].seat)) {
            add(threats, game->shots[i].body, 0);
        }
    }
}

void ar_bot_list_threats(const struct ar_state *game, int seat, struct ar_hazards *threats)
{
    ar_hazards_list(game, threats);
    add_rivals(game, seat, threats);
    for (int i = 0; i < game->saucer_count; i++) {
        add_intent(threats, &game->saucers[i]);
    }
    enum ar_boss_step step = game->boss.step;
    if (ar_boss_fights(game) && (step == AR_BOSS_WINDING_UP || step == AR_BOSS_LUNGING)) {
        add_boss_goal(game, threats);
    }
    if (ar_wave_is(game, AR_WAVE_WELL)) {
        add(threats,
            (struct ar_body){.at = ar_field_centre(game), .radius = AR_WELL_RADIUS + WELL_MARGIN},
            0);
    }
}
