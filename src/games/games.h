/* The games that the cabinet has. The build writes their list from the one in meson.build. */
#pragma once

#include "games/game.h"

#define GAMES_MAX 8

int games_count(void);
const struct game *games_at(int index);

/* The index of the game, or of its mode, with that id; -1 if there is none. */
int games_find(const char *id);
int games_find_mode(const struct game *game, const char *id);
