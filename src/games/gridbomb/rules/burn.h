/* The harm that flames do. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define SECRET_HITS 3

struct fire {
    uint8_t owners[ROWS][COLUMNS]; /* a bit for each owner whose flame takes the cell */
};

/* Breaks soft walls, lights kegs and, in a battle, burns items. */
void gb_burn_squares(struct world *world, const struct fire *fire);

/* Hits enemies, the boss and players. */
void gb_burn_actors(struct world *world, const struct fire *fire);

/* A bomb has gone off beside the cracked pillar. */
void gb_crack_secret(struct world *world);
