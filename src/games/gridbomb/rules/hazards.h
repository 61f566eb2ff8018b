/* Harm that comes from no bomb on the field. Each is shown before it lands. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define STRIKE_WARNING_TICKS TICKS_OF_MS(1200)

/* Marks a free cell, which is deadly for FLAME_TICKS once the warning is over. */
void gb_strike(struct world *world, struct cell c, enum harm harm);

/* A random cell within `tiles` of the centre on each axis, and inside the border. */
struct cell gb_cell_near(struct world *world, struct cell centre, int tiles);

/* Lands the strikes that are due, heats the lava and lets the crowd throw. */
void gb_hazards_tick(struct world *world);
