/* How the bot keeps out of the way. */
#pragma once

#include "games/asteroid-run/rules/rules.h"

#define AR_CLEARANCE 14.0f /* the clearance that it wants */
#define AR_MOST_NEIGHBOURS 24

/* The hazards that could reach the ship soon. */
struct ar_neighbours {
    int count;
    struct ar_hazard all[AR_MOST_NEIGHBOURS];
    struct vec gravity; /* at the ship */
};

/* A way to fly: turn for some tenths of a second, with or without thrust throughout. */
struct ar_manoeuvre {
    int turn, turn_steps;
    bool thrust;
};

void ar_bot_find_neighbours(const struct ar_state *game, const struct ar_body *ship,
                            const struct ar_hazards *hazards, struct ar_neighbours *near);

/* The least gap to any neighbour while flying so. Later gaps count as wider, being less sure. */
float ar_bot_clearance(const struct ar_ship *ship, struct ar_manoeuvre way,
                       const struct ar_neighbours *near);

/* The seconds until the two come within AR_CLEARANCE if neither steers; infinite if they never do.
 */
float ar_bot_seconds_to_impact(const struct ar_body *ship, const struct ar_body *other);

/* Changes the command to the roomiest manoeuvre that beats the clearance `best`, or to a jump. */
void ar_bot_dodge(const struct ar_state *game, const struct ar_ship *ship,
                  const struct ar_neighbours *near, float best, struct game_command *command);
