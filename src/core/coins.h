/*
 * Money. Credits are one pool, and every credit that enters or leaves it is audited in the same
 * revision: bought + service + refunds = used + cleared + held.
 */
#pragma once

#include "core/core.h"

/* Every tick, on every screen: takes coins and service credits, and drives the meter and the
 * lockout. */
void coins_tick(struct core *core, bool in_service, int64_t now_ns);

/* Whether a coin came in this tick. */
bool coins_came(const struct input *input);

/* Whether a fast train of pulses is coming in, so that the disk may be spared this tick's save. */
bool coins_save_can_wait(const struct core *core);

/* Whether that many players could start now. Credits wait while spending them cannot be saved. */
bool coins_cover(const struct core *core, int players);

/* The same, and the choice being made is one that may spend credits: start, or a tap. */
bool coins_may_start(const struct core *core, int players);

/* Takes a credit for each of those seats in the game under way, unless play is free. They must be
 * covered. */
void coins_charge(struct core *core, unsigned seats, int game_ticks);

/*
 * Only the credits of those seats are still being played. One can be refunded in its first minute,
 * unless it is a refund itself.
 */
void coins_keep_at_risk(struct core *core, unsigned seats, int game_ticks);

/* At power-on: gives back the credits that were at risk. */
void coins_refund(struct core *core);

/* True if the last charge could not be saved. The players have their credits back: end the game. */
bool coins_undo_unsaved_charge(struct core *core);

/* Whether a coin would be counted, stored and turned into credit. */
bool coins_accepted(const struct core *core);
