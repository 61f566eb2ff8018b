/* What the three bosses share. Each shows an attack before it comes. */
#pragma once

#include "games/gridbomb/rules/world.h"

#define BOSS_TOUCH_STEPS 300 /* a tile and a quarter */
#define BOSS_HURT_TICKS TICKS_OF_MS(2000)
#define BOSS_STATIONS 5

#define TUSK_POINTS 3000
#define KRAKEN_POINTS 5000
#define BOILER_POINTS 10000

struct boss_strength {
    int health;
    int speed;  /* steps a tick */
    int volley; /* bombs, icicles or helpers */
};

struct boss_type {
    int points;
    struct boss_strength strengths[DIFFICULTY_HARD + 1];
    int act_ticks[BOSS_ACTS];
    void (*act)(struct world *world);  /* one tick of the present act; may be NULL */
    void (*next)(struct world *world); /* begins the act that follows it */
};

extern const struct boss_type GB_TUSK, GB_KRAKEN, GB_BOILER;

/* Builds a bare level as the boss's arena. */
void gb_boss_build(struct world *world, enum boss_kind kind);

/* The cells that a boss leaps to when it is not after a player. */
struct cell gb_boss_station(int index);

/* Whether a flame on that cell would reach it now. */
bool gb_boss_exposed(const struct boss *boss, struct cell c);

/* Flames have reached it. They hurt if any of them are of `seats`, which get the points. */
void gb_boss_burn(struct world *world, unsigned seats);

bool gb_boss_enraged(const struct boss *boss);

void gb_boss_tick(struct world *world);

/* For the types: */

/* For the difficulty, and one more in speed and volley once it is enraged. */
struct boss_strength gb_boss_strength(const struct world *world);

void gb_boss_begin(struct boss *boss, enum boss_act act);
void gb_boss_leap(struct boss *boss, struct spot to);

/* Leaps to a random station, well away from where it is. */
void gb_boss_leap_away(struct world *world);

/* Where it would stand to reach the nearest player. The corners, with the homes, are too tight. */
struct spot gb_boss_target(const struct world *world);

/* Dust, a crash and a shake where it stands. */
void gb_boss_slam(struct world *world);
