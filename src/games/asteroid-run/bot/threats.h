/* The hazards as a watchful player sees them: also what is marked or winding up. */
#pragma once

#include "games/asteroid-run/rules/rules.h"

void ar_bot_list_threats(const struct ar_state *game, int seat, struct ar_hazards *threats);
