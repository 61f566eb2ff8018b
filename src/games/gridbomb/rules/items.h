/* Items and points. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define GEM_TICKS TICKS_OF_SECONDS(4)
#define MOST_STREAK 4
#define COIN_POINTS 100

/*
 * Pays each seat among the bits of `owners` in full, times its multiplier, and returns the most
 * that one got. Battles count rounds instead.
 */
int gb_award(struct world *world, unsigned owners, int points);

/* How many of that power the player has gained. */
int gb_power_held(const struct player *player, enum item power);

/* Where power is rationed, whether the stages so far allow the player one more of it. */
bool gb_may_gain(const struct world *world, const struct player *player, enum item power);

int gb_count_items(const struct world *world, enum item item);

/* What a destroyed wall leaves; mostly ITEM_NONE. */
enum item gb_random_item(struct world *world);

/* Leaves a heart on the cell if its wall was the stage's last and no enemy fell, once a game. */
void gb_reward_last_wall(struct world *world, struct cell c);

/* Leaves a gem where an enemy fell, if the edition has them. */
void gb_drop_gem(struct world *world, struct cell c);

/* Ages the gems. One that nobody takes ends every streak. */
void gb_gems_fade(struct world *world);

/* Scatters a player's powers over the free floor. */
void gb_spill_powers(struct world *world, const struct player *player);

/* Gives the player the item that they stand on. */
void gb_collect_item(struct world *world, struct player *player);
