/* Keeps a bot out of dead ends that a rival could close. */
#pragma once

#include "games/gridbomb/bot/forecast.h"

/*
 * Of the cells one step or none from the seat's, those of `allowed` that are no pocket which a
 * rival nearby could stop up with a bomb, and in no bomb's line except on the way out of it.
 */
struct cells gb_roomy(const struct world *world, int seat, const struct forecast *forecast,
                      struct cells allowed);

/*
 * Whether the seat can outlive the forecast without passing a rival or entering such a pocket.
 * If `careful`, it allows for two of a rival's steps instead of one.
 */
bool gb_can_escape(const struct world *world, int seat, struct forecast forecast, bool careful);

/* The way to kick or throw a bomb so as to get out of a trap, or WAY_NONE. */
enum way gb_shove_out(const struct world *world, int seat);

/* The way along a passage to a bomb that it could then kick or throw, or WAY_NONE. */
enum way gb_way_to_shove(const struct world *world, int seat);
