/* What a device's keys and axes mean when nothing has been taught. CONTROL_NONE is nothing. */
#pragma once

#include "controls/control.h"
#include "controls/device_class.h"

/* The layout of MAME and the I-PAC. */
enum control keymap_keyboard(int code);

/* W A S D as player 1's directions. */
enum control keymap_wasd(int code);

/* For an encoder or a pad whose first player has `seat`. */
enum control keymap_stick(const struct device *device, enum device_class class, int seat,
                          struct source source);
