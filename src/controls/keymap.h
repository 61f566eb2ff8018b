/* What a keyboard's keys mean when nothing has been taught. CONTROL_NONE is nothing. */
#pragma once

#include "controls/control.h"

/* The layout of MAME and the I-PAC, but for the encoders that are known to have their own. */
enum control keymap_control(const struct device *device, int code);

/* W A S D as player 1's directions, unless the device has them wired to a control panel. */
enum control keymap_wasd(const struct device *device, int code);
