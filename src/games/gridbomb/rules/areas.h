/* Builds a level from its floor plan. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define BELT_SPEED 6 /* steps a tick */

/* What the plan has on that cell. */
char gb_plan_sign(const struct world *world, struct cell c);

/* Puts soft walls on that percentage of the cells that may have one, and hands out any kicks. */
void gb_area_build(struct world *world, int soft_percent);
