/* Where a bot wants to be: at an item, by a wall worth breaking, near its prey or at the exit. */
#pragma once

#include "games/gridbomb/bot/forecast.h"

/* How many soft walls that are not doomed already a bomb of the seat's on that cell would break. */
int gb_walls_broken(const struct world *world, int seat, const struct forecast *forecast,
                    struct cell c);

struct step_options {
    struct cells allowed; /* for the first step */
    struct cells avoided; /* places that have proved useless */
    bool wary;            /* it leaves skulls alone */
    enum way first;       /* ways are tried from this one, which settles ties */
};

/* The first step toward the best place; WAY_NONE to stay. */
enum way gb_step_to_goal(const struct world *world, int seat, const struct forecast *forecast,
                         struct step_options options);
