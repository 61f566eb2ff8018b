/* What the game tells the cabinet, and the status, about itself. Positions are in tiles. */
#pragma once

#include "games/gridbomb/rules/world.h"

struct game_summary gb_summary(const void *state);
void gb_report(const void *state, cJSON *object);
void gb_report_player(const void *state, int seat, cJSON *object);
