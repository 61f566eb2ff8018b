/* A skull curses whoever takes it, until that wears off or they pass it on by a touch. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define CURSE_TICKS TICKS_OF_SECONDS(10)

void gb_curse_at_random(struct world *world, struct player *player);

/* What the player's curse makes of a command. */
struct game_command gb_cursed_command(const struct player *player, struct game_command command);

void gb_curses_tick(struct world *world);
