/* The characters, with their names and habits, for the attract mode and the map. */
#pragma once

#include "games/game.h"

#define ROSTER_COUNT 13

extern const struct game_legend GB_ROSTER[ROSTER_COUNT];

/* The entry of a figure that is in the roster. */
const struct game_legend *gb_roster_entry(int figure);
