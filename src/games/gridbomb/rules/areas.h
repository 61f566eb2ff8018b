/* The floor plans of the areas where stages and battles are played. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define BELT_SPEED 6 /* steps a tick */

/*
 * Builds a bare level as the world's area, with soft walls on that percentage of the cells that
 * may have one. In the rink it also gives every player the kick.
 */
void gb_area_build(struct world *world, int soft_percent);
