/* The enemies. They glide from cell to cell and never walk onto one that another has. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define BARON_POINTS 100
#define PONTAN_POINTS 200
#define ONIEL_POINTS 300
#define WISP_POINTS 200
#define SKID_POINTS 300
#define CHOMP_POINTS 500
#define PINCH_POINTS 600
#define GLOOP_POINTS 400
#define DRIP_POINTS 200
#define CINDER_POINTS 800

#define PONTAN_STEP_TICKS TICKS_OF_MS(200)
#define PONTAN_REST_TICKS TICKS_OF_MS(300)
#define WIND_UP_TICKS TICKS_OF_MS(600)
#define STUFFED_TICKS TICKS_OF_SECONDS(3)
#define CHARGE_SPEED 30 /* steps a tick */

/* Centres nearer than this are touching. The pictures meet sooner, so a graze is forgiven. */
#define TOUCH_STEPS (TILE * 5 / 8)

int gb_enemy_points(enum enemy_kind kind);

/* `haste` is added to the speed of all but a pontan. */
void gb_add_enemy(struct world *world, enum enemy_kind kind, struct cell c, int haste);

/* A flame takes an enemy's armour, splits it or defeats it. False if it is still there. */
bool gb_hit_enemy(struct world *world, int index);

void gb_defeat_enemy(struct world *world, int index);

/* Moves them, and hurts the players whom they touch. */
void gb_enemies_tick(struct world *world);

/* Whether the walls, bombs and floor let the enemy onto the cell. */
bool gb_enemy_can_enter(const struct world *world, const struct enemy *enemy, struct cell c);

/* The way that an enemy takes from the centre of its cell; WAY_NONE to stay. */
enum way gb_enemy_way(struct world *world, const struct enemy *enemy);

/* The way in which it has a clear run at a player, or WAY_NONE. */
enum way gb_enemy_sight(const struct world *world, const struct enemy *enemy);

/* An arcade pontan never steps into a bomb's line. Caught in one, it hops blindly, and late. */
bool gb_pontan_panics(const struct world *world, struct cell c);
