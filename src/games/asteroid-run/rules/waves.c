#include "games/asteroid-run/effects.h"
#include "games/asteroid-run/rules/rules.h"

#define EDGE_CLEARANCE 25.0f
#define CENTRE_CLEARANCE 140.0f
#define MOST_CLASSIC_ROCKS 19
#define WAVES_A_BOSS 4
#define ROCKS_A_CARGO 4
#define HOMEWARD_TICKS TICKS_OF_MS(1500)
#define PAR_TICKS TICKS_OF_SECONDS(25)
#define PAR_TICKS_A_HIT TICKS_OF_MS(500)
#define BOSS_PAR_TICKS TICKS_OF_SECONDS(60)
#define BONUS_A_SECOND 50

bool ar_wave_has_boss(const struct ar_state *game)
{
    return ar_is_arcade(game) && game->wave % WAVES_A_BOSS == 0;
}

int ar_wave_overtime(const struct ar_state *game)
{
    int par = PAR_TICKS + game->wave_hits * PAR_TICKS_A_HIT;
    return game->phase_ticks - (ar_wave_has_boss(game) ? BOSS_PAR_TICKS : par);
}

static int large_rocks(const struct ar_state *game)
{
    if (!ar_is_arcade(game)) {
        return min_int(5 + 2 * game->wave, MOST_CLASSIC_ROCKS);
    }
    static const int ALONE[AR_WAVES] = {5, 6, 8, 0, 10, 11, 12, 0, 12, 13, 13, 0};
    static const int FOR_FRIENDS[1 + SEATS] = {0, 0, 3, 5, 6};
    int alone = ALONE[game->wave - 1];
    return alone > 0 ? alone + FOR_FRIENDS[ar_ships_playing(game)] : 0;
}

static struct vec rock_place(struct ar_state *game)
{
    struct vec at;
    do {
        at = ar_field_spot(game, EDGE_CLEARANCE);
    } while (ar_distance(at, ar_field_centre(game)) < CENTRE_CLEARANCE);
    return at;
}

static void place_rocks(struct ar_state *game)
{
    for (int i = 0; i < large_rocks(game); i++) {
        struct ar_rock rock = ar_rock_make(game, AR_LARGE, rock_place(game));
        if (ar_is_arcade(game) && i % ROCKS_A_CARGO == 0) {
            rock.cargo = ar_power_pick(game);
        }
        AR_ADD(game, rock, rock);
        ar_effect_arrival(game, &rock.body, ar_theme(game).rocks);
    }
    game->wave_hits = ar_rocks_hits(game);
}

static void ready_ships(struct ar_state *game)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (ar_is_arcade(game)) {
            game->ships[seat].safe_ticks = AR_SAFE_TICKS;
        } else if (game->ships[seat].lives > 0) {
            ar_ship_launch(game, seat);
        }
    }
}

static void enter(struct ar_state *game, enum ar_phase phase)
{
    game->phase = phase;
    game->phase_ticks = 0;
}

void ar_wave_begin(struct ar_state *game, int wave)
{
    game->wave = wave;
    game->saucers_sent = 0;
    game->shot_count = 0;
    enter(game, AR_FIGHTING);
    ready_ships(game);
    place_rocks(game);
    if (ar_wave_has_boss(game)) {
        ar_boss_begin(game, (enum ar_boss_kind)(wave / WAVES_A_BOSS - 1));
    } else if (wave > 1) {
        ar_sound(game, AR_SOUND_WAVE, ar_field_centre(game));
    }
}

/* A saucer that pays holds the wave open, so there is no reason to spare the last rock for it. */
static bool is_clear(const struct ar_state *game)
{
    for (int i = 0; i < game->saucer_count; i++) {
        if (!game->saucers[i].worthless) {
            return false;
        }
    }
    return game->rock_count == 0 && game->boss.part_count == 0;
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
    game->saucer_count = 0;
    game->bolt_count = 0;
}

static void finish(struct ar_state *game)
{
    if (ar_is_arcade(game)) {
        pay_bonus(game);
        dismiss_enemies(game);
    }
    if (game->wave == AR_WAVES) {
        enter(game, AR_VICTORY);
    } else if (ar_is_arcade(game)) {
        enter(game, AR_CLEARED);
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
    if (game->phase_ticks >= AR_VICTORY_TICKS) {
        game->result = RESULT_WON;
    }
}

void ar_wave_tick(struct ar_state *game)
{
    if (ar_ships_playing(game) == 0) {
        game->result = RESULT_LOST;
        return;
    }
    game->phase_ticks++;
    if (game->phase == AR_VICTORY) {
        celebrate(game);
    } else if (game->phase == AR_CLEARED && game->phase_ticks >= AR_CLEARED_TICKS) {
        ar_wave_begin(game, game->wave + 1);
    } else if (game->phase == AR_FIGHTING && is_clear(game) && has_survivor(game)) {
        finish(game);
    }
}
