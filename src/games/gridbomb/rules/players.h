/* A player's actions, deaths and returns. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define SAFE_TICKS TICKS_OF_MS(2500)

/* A living player at home, with the powers that a game starts with. */
struct player gb_new_player(struct cell home, int lives);

/* Drops a bomb and walks, as the command asks. */
void gb_player_act(struct world *world, int seat, struct game_command command);

/* Costs a living player a life, unless they are safe. */
void gb_hurt_player(struct world *world, int seat);

/* Costs a living player a life, safe or not. */
void gb_kill_player(struct world *world, int seat);

/* Back home and safe for a while. The clock starts afresh in classic, or if it had run out. */
void gb_revive_player(struct world *world, int seat);

/* Runs the player's timers; once a death has been shown, they return or are out. */
void gb_player_age(struct world *world, int seat);
