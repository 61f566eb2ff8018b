/*
 * A bot's commands may take effect late, as a person's do. The bot measures that lag and allows
 * for its own pending commands. It learns nothing newer about the rest of the world.
 */
#pragma once

#include "games/gridbomb/rules/world.h"

#define LAG_LIMIT_TICKS 32

struct lag {
    struct game_command sent[LAG_LIMIT_TICKS]; /* a ring */
    uint16_t mismatches[LAG_LIMIT_TICKS];      /* how often each length of lag has been wrong */
    int count;
};

/* Learns from the command that was last obeyed, and returns how many are still on their way. */
int gb_lag_measure(struct lag *lag, struct game_command obeyed);

void gb_lag_note(struct lag *lag, struct game_command command);

/* Plays the `ticks` commands that are on their way, with only bombs and hazards moving besides. */
void gb_lag_play_out(const struct lag *lag, int ticks, struct world *world, int seat);
