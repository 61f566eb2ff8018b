/* A battle's clock, and the walls that close in as it runs out. */
#pragma once

#include "games/gridbomb/rules/world.h"

/* Ticks until a wall falls on a cell inside the border; negative once it has. */
int gb_battle_fall_in(const struct world *world, struct cell c);

void gb_battle_clock(struct world *world);
