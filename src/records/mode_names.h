/* How settings name a game's mode: "gridbomb/battle". */
#pragma once

#include "games/games.h"

#define MODE_PATH_BYTES 64

/* False unless it names a mode that exists. */
bool mode_name_read(const char *name, int *game, int *mode);

/* Returns `name`. */
const char *mode_name_write(int game, int mode, char name[MODE_PATH_BYTES]);
