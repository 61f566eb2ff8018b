#include "games/asteroid-run/rules/rules.h"

#include <string.h>

#include "games/asteroid-run/effects.h"

#define CLASSIC_LIVES 3

enum {
    RULES_STREAM,
    EFFECTS_STREAM
};

static void settle_setup(struct game_setup *setup)
{
    if (setup->mode == AR_CLASSIC) {
        setup->lives = CLASSIC_LIVES;
        setup->difficulty = DIFFICULTY_NORMAL;
    }
}

void ar_start(struct ar_state *game, const struct game_setup *setup)
{
    memset(game, 0, sizeof(*game));
    game->setup = *setup;
    settle_setup(&game->setup);
    game->field = ar_field_fit(setup->width, setup->height);
    game->random = random_stream(setup->seed, RULES_STREAM);
    game->effects_random = random_stream(setup->seed, EFFECTS_STREAM);
    for (int seat = 0; seat < SEATS; seat++) {
        if (setup->seats >> seat & 1) {
            ar_ship_join(game, seat);
        }
    }
    ar_wave_begin(game, 1);
}

static bool may_join(const struct ar_state *game, int seat)
{
    enum ar_ship_phase phase = game->ships[seat].phase;
    bool vacant = phase == AR_SHIP_ABSENT || phase == AR_SHIP_OUT;
    return vacant && ar_is_arcade(game) && game->result != RESULT_WON;
}

void ar_tick(struct ar_state *game, const struct game_command commands[SEATS])
{
    game->ticks++;
    ar_effects_tick(game);
    for (int seat = 0; seat < SEATS; seat++) {
        if (commands[seat].buttons & BUTTON_JOIN && may_join(game, seat)) {
            ar_ship_join(game, seat);
            game->result = RESULT_NONE;
        }
        ar_ship_tick(game, seat, commands[seat]);
    }
    ar_shots_move(game);
    ar_rocks_move(game);
    if (ar_is_arcade(game)) {
        ar_saucers_tick(game);
        ar_boss_tick(game);
        ar_pickups_tick(game);
    }
    ar_collide(game);
    ar_pools_sweep(game);
    ar_wave_tick(game);
}
