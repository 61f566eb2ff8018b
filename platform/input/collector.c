#include "input/collector.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "input/via_evdev.h"

static int watch(const struct collector *collector, int operation, int fd)
{
    struct epoll_event wanted = {.events = EPOLLIN};
    return epoll_ctl(collector->ready_fd, operation, fd, &wanted) < 0 ? errno : 0;
}

static void read_nodes(struct collector *collector)
{
    via_libinput_read(&collector->libinput);
    for (struct node *node = collector->nodes; node; node = node->next) {
        if (!node->libinput && !node->gone) {
            via_evdev_read(node);
            if (node->gone) { /* it would be ready for ever */
                watch(collector, EPOLL_CTL_DEL, node->fd);
            }
        }
    }
}

static void *run(void *argument)
{
    struct collector *collector = argument;
    struct pollfd fds[] = {{collector->ready_fd, POLLIN, 0}, {collector->stop_fd, POLLIN, 0}};
    while (poll(fds, COUNT_OF(fds), -1) < 0 || !fds[1].revents) {
        pthread_mutex_lock(&collector->lock);
        read_nodes(collector);
        pthread_mutex_unlock(&collector->lock);
    }
    return NULL;
}

/* While the loop waits for the lock, the thread has the loop's priority. */
static void make_lock(pthread_mutex_t *lock)
{
    pthread_mutexattr_t kind;
    pthread_mutexattr_init(&kind);
    pthread_mutexattr_setprotocol(&kind, PTHREAD_PRIO_INHERIT);
    pthread_mutex_init(lock, &kind);
    pthread_mutexattr_destroy(&kind);
}

int collector_init(struct collector *collector)
{
    make_lock(&collector->lock);
    collector->ready_fd = epoll_create1(EPOLL_CLOEXEC);
    collector->stop_fd = eventfd(0, EFD_CLOEXEC);
    if (collector->ready_fd < 0 || collector->stop_fd < 0 ||
        !via_libinput_init(&collector->libinput, &collector->nodes, &collector->queue)) {
        return -errno;
    }
    int error = watch(collector, EPOLL_CTL_ADD, libinput_get_fd(collector->libinput.context));
    if (!error) {
        error = pthread_create(&collector->thread, NULL, run, collector);
    }
    collector->running = !error;
    return -error;
}

static void remove_node(struct node **link)
{
    struct node *node = *link;
    *link = node->next;
    node_close(node);
}

void collector_finish(struct collector *collector)
{
    if (collector->running) {
        eventfd_write(collector->stop_fd, 1);
        pthread_join(collector->thread, NULL);
    }
    while (collector->nodes) {
        remove_node(&collector->nodes);
    }
    via_libinput_finish(&collector->libinput);
    close(collector->ready_fd);
    close(collector->stop_fd);
    pthread_mutex_destroy(&collector->lock);
}

int collector_add(struct collector *collector, struct node *node, struct feed *feed)
{
    pthread_mutex_lock(&collector->lock);
    node->queue = &collector->queue;
    node->next = collector->nodes;
    collector->nodes = node;
    bool adopted = via_libinput_adopt(&collector->libinput, node);
    int error = adopted ? 0 : watch(collector, EPOLL_CTL_ADD, node->fd);
    if (!error && !feed_plug(feed, node->id, &node->device)) {
        error = ENOSPC;
    }
    if (error) {
        remove_node(&collector->nodes);
    }
    pthread_mutex_unlock(&collector->lock);
    return error;
}

static void empty_queue(struct event_queue *queue, struct feed *feed)
{
    for (int i = 0; i < queue->count; i++) {
        const struct node *node = queue->entries[i].node;
        feed_event(feed, node->id, &node->device, queue->entries[i].event);
    }
    feed_drops(feed, queue->drops + queue->overflowed);
    queue->count = queue->drops = 0;
    queue->overflowed = false;
}

static bool is_at(const struct node *node, const char *syspath)
{
    return syspath && strcmp(udev_device_get_syspath(node->udev), syspath) == 0;
}

bool collector_deliver(struct collector *collector, struct feed *feed, const char *removed_syspath)
{
    bool unplugged = false;
    pthread_mutex_lock(&collector->lock);
    read_nodes(collector);
    empty_queue(&collector->queue, feed);
    for (struct node **link = &collector->nodes; *link;) {
        if ((*link)->gone || is_at(*link, removed_syspath)) {
            feed_unplug(feed, (*link)->id);
            remove_node(link);
            unplugged = true;
        } else {
            link = &(*link)->next;
        }
    }
    pthread_mutex_unlock(&collector->lock);
    return unplugged;
}
