/*
 * The open nodes, and a thread that reads them as soon as they have anything. The kernel keeps as
 * few as 64 events for each, and a modeset can block the loop for seconds. Only the loop calls
 * these functions, and only they change the list of nodes.
 */
#pragma once

#include <pthread.h>

#include "input/feed.h"
#include "input/via_libinput.h"

struct collector {
    pthread_mutex_t lock; /* held while nodes are read, added or removed, and for the queue */
    pthread_t thread;
    bool running;
    int ready_fd, stop_fd;
    struct via_libinput libinput;
    struct node *nodes;
    struct event_queue queue;
};

/* The collector must be zeroed. 0 or a negative errno; finish it either way. */
int collector_init(struct collector *collector);
void collector_finish(struct collector *collector);

/* Takes the node over, and closes it if that fails. 0 or an errno. */
int collector_add(struct collector *collector, struct node *node, struct feed *feed);

/*
 * Feeds all that has been sent up to this moment, and then unplugs the nodes that have gone, with
 * the one at `removed_syspath` unless that is NULL. True if it unplugged any.
 */
bool collector_deliver(struct collector *collector, struct feed *feed, const char *removed_syspath);
