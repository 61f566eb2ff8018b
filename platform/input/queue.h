/* Events that have been read from the kernel, waiting for the loop. */
#pragma once

#include "controls/device.h"

#define QUEUE_EVENTS 32768

struct node;

struct event_queue {
    int count;
    int drops; /* how often events were lost, in the kernel or here */
    bool overflowed;
    struct {
        const struct node *node;
        struct event event;
    } entries[QUEUE_EVENTS];
};

/* The last quarter is kept for keys, so that a spinning trackball cannot crowd out a coin. */
static inline void queue_push(struct event_queue *queue, const struct node *node,
                              struct event event)
{
    if (queue->count < (event.type == EVENT_KEY ? QUEUE_EVENTS : QUEUE_EVENTS / 4 * 3)) {
        queue->entries[queue->count].node = node;
        queue->entries[queue->count++].event = event;
    } else if (event.type != EVENT_REL) {
        queue->overflowed = true;
    }
}
