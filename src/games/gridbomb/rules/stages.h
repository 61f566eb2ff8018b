/* The course of a classic or arcade game: stages, the clock, joining, victory and defeat. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define STAGE_TICKS TICKS_OF_SECONDS(180)
#define CLEARED_TICKS TICKS_OF_SECONDS(2)
#define ARCADE_PLAYERS 2
#define MAP_TICKS TICKS_OF_SECONDS(4)
#define ENDING_TICKS TICKS_OF_SECONDS(11)
#define DEFEAT_TICKS TICKS_OF_MS(2500)
#define VAULT_TICKS TICKS_OF_SECONDS(15)

void gb_stages_start(struct world *world);
void gb_stages_begin(struct world *world, int level);

/* Brings a seat into an arcade game, or back into it, if there is room. */
void gb_stages_join(struct world *world, int seat);

void gb_stages_clock(struct world *world);

/* Sees whether the stage is cleared or the game lost, and moves on when that has been shown. */
void gb_stages_judge(struct world *world);
