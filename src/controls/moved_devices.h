/* Lets what was taught follow a device that has been moved to another port. */
#pragma once

#include "controls/device_state.h"

/*
 * Sets each plugged device's `taught_as`. It has been moved if it is the only one of its model on a
 * port where nothing was taught, and just one port where that model was taught is empty.
 */
void moved_devices_follow(struct device_state states[CONTROLS_DEVICES],
                          const struct control_setup *setup);
