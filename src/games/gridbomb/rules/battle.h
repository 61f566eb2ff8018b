/* The course of a battle: its rounds and the match. */
#pragma once

#include "games/gridbomb/rules/closing.h"

#define ROUND_TICKS TICKS_OF_SECONDS(120)
#define ROUND_OVER_TICKS TICKS_OF_SECONDS(3)
#define CEREMONY_TICKS TICKS_OF_SECONDS(4)

void gb_battle_start(struct world *world);

/* Whether the seat, or its team, won the last round. */
bool gb_battle_is_winner(const struct world *world, int seat);

/* Sees whether the round is over, and moves on when that has been shown. */
void gb_battle_judge(struct world *world);
