/*
 * Steering. A player is always on the line between the centres of two cells, and is led onto the
 * line that the stick asks for, so no corner can catch them.
 */
#pragma once

#include "games/gridbomb/rules/world.h"

/* The stick's main way; WAY_NONE inside the dead zone. */
enum way gb_stick_way(struct game_command command);

/* One tick of walking, sliding on ice or riding a belt. A player who is out walks the border. */
void gb_walk(const struct world *world, struct player *player, struct game_command command);
