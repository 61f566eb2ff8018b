/* Bombs in the air. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define FLIGHT_TICKS TICKS_OF_MS(700)

/* A new bomb, from the border, a boss or the crowd. */
void gb_throw_bomb(struct world *world, int owner, struct spot from, struct cell to, int range);

/*
 * Where a glove would throw a bomb from that cell: over whatever is in the way, to the
 * first free cell at least three off, or else to the furthest nearer one. False if there is none.
 */
bool gb_glove_target(const struct world *world, struct cell from, enum way way, struct cell *to);

/*
 * Throws the bomb under or before a player who has the glove, that way or else as they face.
 * False if nothing was thrown.
 */
bool gb_use_glove(struct world *world, int seat, enum way way);
