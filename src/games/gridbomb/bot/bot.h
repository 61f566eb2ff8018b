/* A computer player. It sees what a person sees and has a person's controls. */
#pragma once

#include "games/gridbomb/bot/cells.h"
#include "games/gridbomb/bot/lag.h"

/* A bot's memory. It starts zeroed. */
struct bot {
    struct lag lag;
    struct random random;
    struct cell target; /* the cell that it is walking onto */
    bool walking;
    int pause_left;
    enum way shove; /* the way in which it is kicking or throwing a bomb */
    int shove_left;
    int idle_decisions;   /* in a row, standing with no bomb to wait for */
    int warps;            /* since its last bomb */
    struct cells avoided; /* where it has idled too long since its last bomb */
};

/* The strength is DIFFICULTY_HARD at its best. */
struct game_command gb_bot(const struct world *world, int seat, enum difficulty strength,
                           struct bot *bot);
