/*
 * Which stick is which player. A taught stick has the seat that it was taught; the others follow
 * in the order of their ports. An unplugged stick's reservation waits for it, or for the next stick
 * to come, so that the other players stay who they are.
 */
#pragma once

#include "controls/device_state.h"

/* Gives a stick that has just been plugged in a vacant reservation, or else a new one. */
void seating_arrive(struct device_state states[CONTROLS_DEVICES], struct device_state *state);

/* Call it when a device has gone. With no stick left, all reservations end. */
void seating_leave(struct device_state states[CONTROLS_DEVICES]);

void seating_assign(struct device_state states[CONTROLS_DEVICES],
                    const struct controls_context *context);
