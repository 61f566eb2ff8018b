/*
 * Money. Credits are one pool, and every credit that enters or leaves it is audited in the same
 * revision: bought + service + refunds = used + cleared + held.
 */
#pragma once

#include "cabinet/state.h"

/* Every tick, on every screen: takes coins and service credits. */
void coins_tick(struct cabinet *cabinet);

/* Whether a coin came in this tick. */
bool coins_came(const struct input *input);

/* Whether that many players could start now. Credits wait while spending them cannot be saved. */
bool coins_cover(const struct cabinet *cabinet, int players);

/* The same, and the choice being made is one that may spend credits: start, or a tap. */
bool coins_may_start(const struct cabinet *cabinet, int players);

/* Takes a credit for each of those seats in the turn, unless play is free. They must be covered. */
void coins_charge(struct cabinet *cabinet, unsigned seats);

/*
 * Only the credits of those seats are still being played. One can be refunded in its first minute,
 * unless it is a refund itself.
 */
void coins_keep_at_risk(struct cabinet *cabinet, unsigned seats);

/* At power-on: gives back the credits that were at risk. */
void coins_refund(struct cabinet *cabinet);

/* True if the last charge could not be saved. The players have their credits back: end the game. */
bool coins_undo_unsaved_charge(struct cabinet *cabinet);

/* Whether a coin would be counted, stored and turned into credit. */
bool coins_accepted(const struct cabinet *cabinet);

/* Whether the lockout should let coins in. */
bool coins_wanted(const struct cabinet *cabinet);
