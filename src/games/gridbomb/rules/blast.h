/* Blasts and chains. */
#pragma once

#include "games/gridbomb/rules/world.h"

/* The cells that one bomb's blast takes, its own first. */
struct cross {
    struct cell cells[1 + WAYS * MOST_RANGE];
    int count;
};

struct cross gb_cross(const struct world *world, const struct bomb *bomb);

/* Whether the cell is among those. */
bool gb_blast_takes(const struct world *world, const struct bomb *bomb, struct cell c);

/* Sets a cell alight, as part of a blast from `centre`. */
void gb_light(struct world *world, struct cell c, struct cell centre, int owner);

/* Sets off the bombs whose fuse has run out, and all that they reach, and does their harm. */
void gb_blasts_tick(struct world *world);

/* Ages the flames and the crumbling walls. */
void gb_flames_fade(struct world *world);
