/* Bombs until they go off: dropped, kicked, carried and thrown. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define RELOAD_TICKS TICKS_OF_MS(180)

/* A remote bomb cannot be set off before the first, and goes by itself after the second. */
#define REMOTE_ARMING_TICKS TICKS_OF_MS(750)
#define REMOTE_FUSE_TICKS TICKS_OF_SECONDS(5)

/* The bomb that a player would drop now. */
struct bomb gb_bomb_of(const struct player *player, int seat);

/* Whether the player has a bomb to hand and a place for it. */
bool gb_can_drop(const struct world *world, int seat);

void gb_drop_bomb(struct world *world, int seat);

/* Sets off the seat's armed remote bombs in this tick. */
void gb_trigger_bombs(struct world *world, int seat);

/* Sends the bomb on that cell rolling, if there is one and it has room. */
bool gb_kick_bomb(struct world *world, struct cell c, enum way way);

/* Puts a burning bomb on the field. Returns it, or NULL if there is no room. */
struct bomb *gb_place_bomb(struct world *world, int owner, struct cell c, int range);

/* Turns a keg that a blast has reached into a bomb on a short fuse. */
void gb_light_keg(struct world *world, struct cell c, int owner);

/* Whether a thrown bomb could come down there. */
bool gb_can_land(const struct world *world, struct cell c);

/* Burns the fuses, and moves the bombs that roll or fly. */
void gb_bombs_tick(struct world *world);

/* Takes a bomb away without a blast. */
void gb_remove_bomb(struct world *world, int index);
