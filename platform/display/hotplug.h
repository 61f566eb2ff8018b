/* udev's events for when a card, a framebuffer or a screen has come, gone or changed. */
#pragma once

#include <stdbool.h>

struct udev_monitor;

/* NULL if there is no udev to listen to; the other functions take that. */
struct udev_monitor *hotplug_create(void);
void hotplug_destroy(struct udev_monitor *monitor);

int hotplug_fd(struct udev_monitor *monitor);

/* Whether there has been any since the last call. */
bool hotplug_take(struct udev_monitor *monitor);
