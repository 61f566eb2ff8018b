/* Games by the bot, as a cabinet would have stored them. */
#pragma once

#include "link/proof.h"

/* Large: see struct replay. */
struct bot_game {
    struct match match;
    struct replay replay;
};

void bot_game_start(struct bot_game *game, const struct group_rules *rules, uint64_t seed);

/* Plays on, or to the end if that comes first, and returns the score so far. */
struct score bot_game_play(struct bot_game *game, int ticks);

/* The caller frees it. */
struct bytes bot_game_file(const struct bot_game *game);
