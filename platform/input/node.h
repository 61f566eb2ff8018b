/* One open /dev/input/event node. Either libinput or libevdev reads it, never both. */
#pragma once

#include <libevdev/libevdev.h>
#include <libinput.h>

#include "controls/controls.h"
#include "input/queue.h"

struct node {
    struct node *next;
    struct event_queue *queue;
    char id[CONTROLS_ID_BYTES];
    struct udev_device *udev;
    struct device device; /* without its port, until the reader adds that */
    int fd;
    struct libevdev *evdev;
    struct libinput_device *libinput; /* NULL if libevdev reads it */
    bool gone;
};

/* Opens, describes and grabs it. NULL, with errno set, if that fails: ENODEV if it is no control.
 */
struct node *node_open(struct udev_device *udev);
void node_close(struct node *node);

/* Whether someone could play with it, unlike a lid switch or a monitor's brightness keys. */
bool node_is_playable(const struct node *node);
