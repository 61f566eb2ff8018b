/* Whether a bomb is worth dropping, and where to throw one from the border. */
#pragma once

#include "games/gridbomb/bot/forecast.h"

/* Whether a bomb dropped now is likely to catch an enemy or the boss. */
bool gb_would_catch(const struct world *world, int seat, struct random *guess);

/* Whether a bomb dropped now has a rival in its line. */
bool gb_would_threaten(const struct world *world, int seat);

/* Whether some rival has no way out. */
bool gb_rival_trapped(const struct world *world, int seat);

/* The way in which to throw a new bomb so that it has a rival in its line, and not the thrower. */
enum way gb_glove_way(const struct world *world, int seat);

/* The command of a player who rides the border. */
struct game_command gb_ride_edge(const struct world *world, int seat);
