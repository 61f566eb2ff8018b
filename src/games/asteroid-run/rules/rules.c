#include "games/asteroid-run/rules/rules.h"

#include <string.h>

#include "games/asteroid-run/effects.h"

#define CLASSIC_LIVES 3

enum {
    RULES_STREAM,
    EFFECTS_STREAM
};

void ar_start(struct ar_state *game, const struct game_setup *setup)
{
    memset(game, 0, sizeof(*game));
    game->setup = *setup;
    game->setup.lives = ar_is_classic(game) ? CLASSIC_LIVES : setup->lives;
    game->field = ar_field_fit(setup->width, setup->height);
    game->random = random_stream(setup->seed, RULES_STREAM);
    game->effects_random = random_stream(setup->seed, EFFECTS_STREAM);
    game->wave = 1;
    for (int seat = 0; seat < SEATS; seat++) {
        if (setup->seats >> seat & 1) {
            ar_ship_join(game, seat);
        }
    }
    ar_wave_begin(game, 1);
}

void ar_hit_stop(struct ar_state *game, int ticks)
{
    if (ar_rules(game)->hit_stop) {
        game->freeze_ticks = max_int(game->freeze_ticks, ticks);
        game->feedback.shake_left = max_int(game->feedback.shake_left, ticks + 2);
    }
}

static bool may_join(const struct ar_state *game, int seat)
{
    enum ar_ship_phase phase = game->ships[seat].phase;
    bool vacant = phase == AR_SHIP_ABSENT || phase == AR_SHIP_OUT;
    return vacant && ar_is_arcade(game) && game->result != RESULT_WON;
}

/* While all stands still a ship can turn, so that no count of a spinner is lost. */
static void play_seat(struct ar_state *game, int seat, struct game_command command, bool still)
{
    struct ar_ship *ship = &game->ships[seat];
    if (command.buttons & BUTTON_JOIN && may_join(game, seat)) {
        ar_ship_join(game, seat);
        game->result = RESULT_NONE;
        game->defeat_ticks = 0;
    }
    if (ship->phase == AR_SHIP_FLYING || ship->phase == AR_SHIP_JUMPING) {
        ar_ship_turn(game, seat, command);
    }
    if (!still) {
        ar_ship_tick(game, seat, command);
    }
    ship->command = command;
}

static void move_and_collide(struct ar_state *game)
{
    ar_gravity_tick(game);
    ar_shots_move(game);
    ar_rocks_move(game);
    ar_spawn_tick(game);
    ar_saucers_tick(game);
    ar_boss_tick(game);
    ar_pickups_tick(game);
    ar_blasts_tick(game);
    ar_collide(game);
}

void ar_tick(struct ar_state *game, const struct game_command commands[SEATS])
{
    bool frozen = game->freeze_ticks > 0;
    bool still = frozen || game->phase == AR_READY;
    game->ticks++;
    ar_count_down(&game->freeze_ticks);
    feedback_tick(&game->feedback);
    if (!frozen) {
        ar_effects_tick(game);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        play_seat(game, seat, commands[seat], still);
    }
    if (!still) {
        move_and_collide(game);
    }
    if (!frozen) {
        ar_pools_sweep(game);
        ar_wave_tick(game);
    }
}
