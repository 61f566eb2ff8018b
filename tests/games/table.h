/* A game with players seated at it, for the tests and measurements that apply to every game. */
#pragma once

#include "base/random.h"
#include "games/games.h"

#define TABLE_REACTION_TICKS TICKS_OF_MS(250)

enum table_hands {
    HANDS_BOT,    /* the game's own bot */
    HANDS_HUMAN,  /* the bot, with every command TABLE_REACTION_TICKS late */
    HANDS_RANDOM, /* any command at all, held for a moment */
};

/* Large: keep it static. */
struct table {
    const struct game *game;
    struct game_setup setup;
    enum table_hands hands;
    int ticks;
    struct game_command commands[SEATS]; /* of the last tick */
    struct cues cues;                    /* of the last tick */
    struct game_summary summary;
    struct random random;
    struct game_command on_their_way[TABLE_REACTION_TICKS][SEATS];
    _Alignas(max_align_t) char memories[SEATS][GAME_BOT_BYTES];
    _Alignas(max_align_t) char state[GAME_STATE_BYTES];
};

/* The first `players` seats, at the default settings, on a wide screen. */
struct game_setup table_setup(const struct game *game, int mode, int players, uint64_t seed);

void table_start(struct table *table, const struct game *game, struct game_setup setup,
                 enum table_hands hands);

/* One tick with the players' and the bots' own commands, or with these alone. */
void table_tick(struct table *table);
void table_tick_with(struct table *table, const struct game_command commands[SEATS]);

/* Ticks until there is a result, or for `most_ticks`. */
void table_play(struct table *table, int most_ticks);

/* A hash of all that the summary and the status say of the game. */
uint64_t table_fingerprint(const struct table *table);
