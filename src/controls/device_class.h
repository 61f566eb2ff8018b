/* What a device is, judged by what it says about itself. */
#pragma once

#include "controls/device.h"

enum device_class {
    DEVICE_KEYBOARD, /* also keyboard-mode encoders, GPIO keys and whatever has no other class */
    DEVICE_ENCODER,  /* a stick encoder, with buttons known only by number */
    DEVICE_TWIN,     /* an encoder with two players on one node */
    DEVICE_PAD,
    DEVICE_TOUCH,
    DEVICE_IGNORED, /* it does nothing unless it is taught */
};

enum device_class device_class(const struct device *device);

/* False for a node with nothing to press, turn or touch: a jack's switch, a motion sensor. */
bool device_is_usable(const struct device *device);

/* It has a joystick's or a pad's buttons, and is no keyboard or mouse. */
bool device_has_stick_buttons(const struct device *device);

/* How many players' reservations a device of that class takes. */
int device_class_seats(enum device_class class);

/* Whether it has any key from `first` to `last`. */
bool device_has_key_in(const struct device *device, int first, int last);

/* Whether that relative axis is a spinner's, and whether the device has such an axis. */
bool device_axis_spins(int code);
bool device_spins(const struct device *device);

/* It reports several fingers, in slots. */
bool device_is_multitouch(const struct device *device);

bool device_is_ipac(struct device_model model);
bool device_is_gpio(const struct device *device);

/* A pad that numbers its buttons as an encoder does, so that its Select looks like a coin. */
bool device_is_numbered_pad(const struct device *device);
