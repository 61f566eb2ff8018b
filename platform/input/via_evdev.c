#include "input/via_evdev.h"

#include <errno.h>

#define NS_PER_US 1000

static void pass_on(struct node *node, const struct input_event *event)
{
    if (event->type != EV_KEY && event->type != EV_ABS && event->type != EV_REL) {
        return;
    }
    enum event_type type = event->type == EV_KEY   ? EVENT_KEY
                           : event->type == EV_ABS ? EVENT_ABS
                                                   : EVENT_REL;
    int64_t time_ns = event->input_event_sec * NS_PER_SECOND + event->input_event_usec * NS_PER_US;
    queue_push(node->queue, node, (struct event){type, event->code, event->value, time_ns});
}

/* After SYN_DROPPED, libevdev makes up the events that lead to the device's present state. */
static void catch_up(struct node *node)
{
    struct input_event event;
    node->queue->drops++;
    while (libevdev_next_event(node->evdev, LIBEVDEV_READ_FLAG_SYNC, &event) ==
           LIBEVDEV_READ_STATUS_SYNC) {
        pass_on(node, &event);
    }
}

void via_evdev_read(struct node *node)
{
    struct input_event event;
    int result;
    while ((result = libevdev_next_event(node->evdev, LIBEVDEV_READ_FLAG_NORMAL, &event)) >= 0) {
        if (result == LIBEVDEV_READ_STATUS_SYNC) {
            catch_up(node);
        } else {
            pass_on(node, &event);
        }
    }
    node->gone = result != -EAGAIN && result != -EINTR;
}
