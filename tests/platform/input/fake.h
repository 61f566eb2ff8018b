/*
 * Stands in for the kernel's event nodes and for udev, under the real libinput and libevdev. It
 * defines ioctl, read and libudev's functions, which the linker then prefers to the libraries'.
 */
#pragma once

#include <linux/input.h>

#include "controls/device.h"

struct fake {
    int number;        /* of its event node */
    const char *place; /* under /sys/devices, down to its input device */
    const char *text;  /* as device_parse reads it */
    const char *tag;   /* that udev gives it, such as "ID_INPUT_KEYBOARD" */
    int bus;
    bool held_elsewhere; /* another program has grabbed it */
    bool unready;        /* udev has not finished with it */
    int ahead_ms;        /* added to the time of its events */

    bool grabbed;
    struct device device;
    bool keys_down[DEVICE_KEYS];
    char syspath[200], path[200];
    int fd;
    _Atomic bool dead;
};

void fake_begin(void);
void fake_end(void);

/* udev tells of both. The fake must last until it is unplugged and its reader has let go. */
void fake_plug(struct fake *fake);
void fake_unplug(struct fake *fake);

/* The kernel's record changes, and the event is queued unless it is `lost`. */
void fake_event(struct fake *fake, int type, int code, int value, bool lost);

/* For fake_udev.c: the node of that number, or NULL. */
#define FAKE_NODES 8
struct fake *fake_node(int number);
void fake_udev_announce(const struct fake *fake, const char *action);

/* udev's objects that have not been let go. */
int fake_udev_objects(void);
