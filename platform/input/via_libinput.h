/* Reads keyboards, keyboard-mode encoders, GPIO keys and touch, back into raw events. */
#pragma once

#include "input/node.h"

struct via_libinput {
    struct libinput *context;
    struct node *const *nodes; /* the list of all that are open */
    struct event_queue *queue;
};

bool via_libinput_init(struct via_libinput *via, struct node *const *nodes,
                       struct event_queue *queue);
void via_libinput_finish(struct via_libinput *via);

/* False if libinput should not read this node, or will not. The node must be in the list. */
bool via_libinput_adopt(struct via_libinput *via, struct node *node);

/* Queues all that waits. Sets the `gone` of each node that can no longer be read. */
void via_libinput_read(struct via_libinput *via);
