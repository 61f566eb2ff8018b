/* The floor plans. */
#pragma once

#include "games/gridbomb/rules/grid.h"

/*
 * What lies inside the border:
 *
 *   #  solid      ?  perhaps a soft wall    :  the same, but never over the exit
 *   *  flowers    K  a powder keg           ^ > v <  a belt
 *   ~  ice        =  lava                   O  a pad          $  a coin
 *
 * From each home two short passages turn a corner, so a first bomb of any range can be escaped.
 * Three solid tiles across the centre are drawn as the area's landmark.
 */
struct plan {
    char rows[ROWS - 2][COLUMNS - 1];
};

extern const struct plan PLAN_ONE_HOME, PLAN_FOUR_HOMES, PLAN_WORKS, PLAN_ORBIT, PLAN_RINK,
    PLAN_LAIR, PLAN_GARDEN, PLAN_TOMB, PLAN_GLACIER, PLAN_POND, PLAN_STADIUM, PLAN_TOY_TRAIN,
    PLAN_DOCKS, PLAN_DECK, PLAN_STATION, PLAN_VOLCANO, PLAN_VAULT;
