#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define HOMEWARD_TICKS TICKS_OF_MS(1500)
#define PAR_TICKS TICKS_OF_SECONDS(25)
#define PAR_TICKS_A_HIT TICKS_OF_MS(500)
#define BONUS_A_SECOND 50
#define PERFECT_BONUS 5000

int ar_wave_overtime(const struct ar_state *game)
{
    int par = TICKS_OF_SECONDS(ar_wave(game)->par_seconds);
    int fought = game->phase == AR_READY ? 0 : game->phase_ticks;
    return fought - (par > 0 ? par : PAR_TICKS + game->wave_hits * PAR_TICKS_A_HIT);
}

void ar_phase_enter(struct ar_state *game, enum ar_phase phase)
{
    game->phase = phase;
    game->phase_ticks = 0;
}

static void begin_fight(struct ar_state *game)
{
    ar_phase_enter(game, AR_FIGHTING);
    if (ar_wave_is(game, AR_WAVE_BOSS)) {
        ar_sound(game, AR_SOUND_WARNING, ar_field_centre(game));
    } else if (ar_rules(game)->ready_ticks > 0) {
        ar_sound(game, AR_SOUND_GO, ar_field_centre(game));
    }
}

static void ready_ships(struct ar_state *game)
{
    if (ar_rules(game)->lines_up) {
        ar_ships_line_up(game);
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        game->ships[seat].safe_ticks = AR_SAFE_TICKS;
    }
}

void ar_wave_begin(struct ar_state *game, int wave)
{
    game->wave = wave;
    game->wave_ticks = 0;
    game->rock_count = game->shot_count = game->saucer_count = game->blast_count = 0;
    game->pickup_count = ar_rules(game)->lines_up ? 0 : game->pickup_count;
    ready_ships(game);
    ar_spawn_start(game);
    if (ar_wave_is(game, AR_WAVE_BOSS)) {
        ar_boss_begin(game, (enum ar_boss_kind)(wave / AR_WAVES_A_SECTOR - 1));
    } else if (wave > 1) {
        ar_sound(game, AR_SOUND_WAVE, ar_field_centre(game));
    }
    if (ar_rules(game)->ready_ticks > 0) {
        ar_phase_enter(game, AR_READY);
    } else {
        begin_fight(game);
    }
}

/* A saucer that pays holds the wave open, so there is no reason to spare the last rock for it. */
static bool is_clear(const struct ar_state *game)
{
    if (ar_wave_is(game, AR_WAVE_BONUS)) {
        return game->rock_count + game->pickup_count == 0 || ar_wave_overtime(game) >= 0;
    }
    for (int i = 0; i < game->saucer_count; i++) {
        if (!game->saucers[i].worthless) {
            return false;
        }
    }
    return ar_rocks_hits(game) == 0 && game->boss.part_count == 0;
}

static bool has_survivor(const struct ar_state *game)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->ships[seat].lives > 0) {
            return true;
        }
    }
    return false;
}

static void pay_bonus(struct ar_state *game)
{
    game->bonus = max_int(-ar_wave_overtime(game), 0) / TICKS_PER_SECOND * BONUS_A_SECOND;
    if (ar_wave_is(game, AR_WAVE_BONUS)) {
        game->bonus = game->nuggets_left == 0 ? PERFECT_BONUS : 0;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->ships[seat].lives > 0) {
            ar_score_add(game, seat, game->bonus);
        }
    }
}

static void dismiss_enemies(struct ar_state *game)
{
    for (int i = 0; i < game->saucer_count; i++) {
        ar_effect_warp(game, game->saucers[i].body.at, 0, RAMP_RED);
    }
    for (int i = 0; i < game->rock_count; i++) {
        ar_effect_rubble(game, &game->rocks[i]);
    }
    game->saucer_count = game->rock_count = game->bolt_count = 0;
    POOL_KEEP(game->blasts, game->blast_count, it->age >= 0);
}

static void finish(struct ar_state *game)
{
    if (ar_is_arcade(game)) {
        pay_bonus(game);
        dismiss_enemies(game);
    }
    if (game->wave == AR_WAVES) {
        ar_phase_enter(game, AR_VICTORY);
    } else if (ar_is_arcade(game)) {
        ar_phase_enter(game, AR_CLEARED);
    } else {
        ar_wave_begin(game, game->wave + 1);
    }
}

static void celebrate(struct ar_state *game)
{
    ar_effect_fireworks(game);
    for (int seat = 0; seat < SEATS; seat++) {
        struct ar_ship *ship = &game->ships[seat];
        if (game->phase_ticks >= HOMEWARD_TICKS && ship->phase == AR_SHIP_FLYING) {
            ship->phase = AR_SHIP_HOME;
            ar_effect_warp(game, ship->body.at, ship->angle, seat_ramp(seat));
            ar_sound(game, AR_SOUND_JUMP, ship->body.at);
        }
    }
    if (game->phase_ticks >= ar_rules(game)->victory_ticks) {
        game->result = ar_is_computer(game, game->winner) ? RESULT_LOST : RESULT_WON;
    }
}

static void show_defeat(struct ar_state *game)
{
    if (game->defeat_ticks++ >= ar_rules(game)->defeat_ticks) {
        game->result = RESULT_LOST;
    } else if (game->defeat_ticks == 1) {
        ar_sound(game, AR_SOUND_DEFEAT, ar_field_centre(game));
    }
}

void ar_wave_tick(struct ar_state *game)
{
    if (ar_ships_playing(game) == 0 && !ar_is_versus(game)) {
        show_defeat(game);
        return;
    }
    game->wave_ticks++;
    game->phase_ticks++;
    if (game->phase == AR_VICTORY) {
        celebrate(game);
    } else if (game->phase == AR_READY && game->phase_ticks >= ar_rules(game)->ready_ticks) {
        begin_fight(game);
    } else if (game->phase == AR_CLEARED && game->phase_ticks >= AR_CLEARED_TICKS) {
        ar_wave_begin(game, game->wave + 1);
    } else if (game->phase == AR_FIGHTING && ar_is_versus(game)) {
        ar_round_tick(game);
    } else if (game->phase == AR_FIGHTING && is_clear(game) && has_survivor(game)) {
        finish(game);
    }
}
