/* A game as its set-up and its commands, which is enough to play it again exactly. */
#pragma once

#include "games/games.h"

#define REPLAY_BYTES (2 * 1024 * 1024)
#define REPLAY_TICKS TICKS_OF_SECONDS(8 * 60 * 60)
#define REPLAY_ID_BYTES 32

/* Large, and mostly unused: memory that replay_begin and replay_copy never touch costs nothing. */
struct replay {
    char game[REPLAY_ID_BYTES], mode[REPLAY_ID_BYTES];
    struct game_setup setup;
    int ticks;
    bool too_long; /* it reached either limit, and cannot be kept or played */
    struct game_command last[SEATS];
    size_t bits; /* of `bytes` in use */
    uint8_t bytes[REPLAY_BYTES];
};

/* A place in a replay. A zeroed one is at the start. */
struct replay_reader {
    int tick;
    size_t bit;
    struct game_command commands[SEATS];
};

void replay_begin(struct replay *replay, const struct game *game, const struct game_setup *setup);
void replay_add(struct replay *replay, const struct game_command commands[SEATS]);
void replay_copy(struct replay *to, const struct replay *from);

/* How many of its bytes are in use. */
size_t replay_size(const struct replay *replay);

/* Puts the next tick in reader->commands; false at the end. */
bool replay_next(const struct replay *replay, struct replay_reader *reader);

/* The index of its game, or -1 if this release lacks its game, mode or edition. */
int replay_game(const struct replay *replay);
