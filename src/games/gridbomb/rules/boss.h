/* The Boiler, who ends the arcade game. It prowls, spits bombs and leaps, and shows each first. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define BOSS_TOUCH_STEPS 300 /* a tile and a quarter */
#define BOSS_HURT_TICKS TICKS_OF_MS(2000)

/* Builds a bare level as its lair. */
void gb_boss_build(struct world *world);

/* Whether a flame on that cell would hurt it now. */
bool gb_boss_exposed(const struct boss *boss, struct cell c);

/* Takes one from its health, and returns the points that this earns. */
int gb_hurt_boss(struct world *world);

bool gb_boss_enraged(const struct boss *boss);

void gb_boss_tick(struct world *world);
