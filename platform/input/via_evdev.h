/* Reads sticks, pads, pointers and whatever else libinput would not pass on whole. */
#pragma once

#include "input/node.h"

/* Queues all that waits. Sets the node's `gone` if it can no longer be read. */
void via_evdev_read(struct node *node);
