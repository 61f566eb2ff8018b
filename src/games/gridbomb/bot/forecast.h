/* Where it will be dangerous and when, from what anyone can see, and which moves outlive that. */
#pragma once

#include "games/gridbomb/bot/cells.h"
#include "games/gridbomb/rules/world.h"

#define FORECAST_STEPS 18
#define ENEMY_STEPS 5 /* how far ahead enemies are foreseen */

/* Time is counted in steps: what one player takes to walk one cell. */
struct forecast {
    int step_ticks;
    int steps;
    int burn_ticks; /* how long a flame goes on burning */
    struct cells open;
    struct cells soft; /* walls */

    struct cells threatened;             /* no place to stop */
    struct cells blasts[FORECAST_STEPS]; /* deadly at that step, with a margin */
    struct cells sure[FORECAST_STEPS];   /* the same with no margin */
    struct cells enemies[FORECAST_STEPS];
};

/* For the player in `seat`, who last saw the enemies `stale_ticks` ago. */
void gb_forecast(const struct world *world, int seat, int stale_ticks, struct forecast *forecast);

/* The part of that which is about enemies and the boss. */
void gb_foresee_enemies(const struct world *world, int stale_ticks, struct forecast *forecast);

/* From the most careful to the most desperate. */
enum caution {
    CAUTION_FULL,
    CAUTION_NEAR_ENEMIES, /* heeds only where enemies can be very soon */
    CAUTION_NEXT_STEP,
    CAUTION_NO_MARGIN,
    CAUTION_LEVELS
};

/* The cells to be on after one step from which some way leads past every danger. */
struct cells gb_survivable(const struct forecast *forecast, enum caution caution);

/* Whether standing still or one step from `from` leads to a cell of `survivable`. */
bool gb_can_reach(const struct forecast *forecast, struct cells survivable, struct cell from);
