/* Makes the stages of the classic and arcade games, so that each can be won. */
#pragma once

#include "games/gridbomb/rules/world.h"

/* Where the first and the second player start. */
struct cell gb_maze_home(int place);

/* Puts the walls and the exit on a bare level. */
void gb_maze_build(struct world *world);

/* A random free cell, more than five steps from every home. */
struct cell gb_maze_enemy_start(struct world *world);

/* Opens the fewest soft walls that give open floor from `start` to a cell beside the exit. */
void gb_maze_open_way(struct world *world, struct cell start);
