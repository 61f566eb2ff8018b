#include "input/via_libinput.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "controls/device_class.h"

#define NS_PER_US 1000
#define LIFTED (-1) /* the tracking id of no finger */

/* libinput may close a device and open it again. A copy of the descriptor shares the grab. */
static int lend_fd(const char *path, int flags __attribute__((unused)), void *data)
{
    const struct via_libinput *via = data;
    for (const struct node *node = *via->nodes; node; node = node->next) {
        if (strcmp(udev_device_get_devnode(node->udev), path) == 0) {
            int fd = fcntl(node->fd, F_DUPFD_CLOEXEC, 0);
            return fd < 0 ? -errno : fd;
        }
    }
    return -ENODEV;
}

static void close_fd(int fd, void *data __attribute__((unused)))
{
    close(fd);
}

/* libinput tells of SYN_DROPPED only in its log, up to five times in 30 s for each device. */
static void count_drops(struct libinput *context,
                        enum libinput_log_priority priority __attribute__((unused)),
                        const char *format, va_list arguments __attribute__((unused)))
{
    const struct via_libinput *via = libinput_get_user_data(context);
    via->queue->drops += strstr(format, "SYN_DROPPED") != NULL;
}

bool via_libinput_init(struct via_libinput *via, struct node *const *nodes,
                       struct event_queue *queue)
{
    static const struct libinput_interface interface = {lend_fd, close_fd};
    *via = (struct via_libinput){libinput_path_create_context(&interface, via), nodes, queue};
    if (via->context) {
        libinput_log_set_handler(via->context, count_drops);
        libinput_log_set_priority(via->context, LIBINPUT_LOG_PRIORITY_INFO);
    }
    return via->context != NULL;
}

void via_libinput_finish(struct via_libinput *via)
{
    libinput_unref(via->context);
}

static bool has_only_keyboard_keys(const struct node *node)
{
    const struct device *device = &node->device;
    return !libevdev_has_event_type(node->evdev, EV_ABS) &&
           !device_has_key_in(device, BTN_MISC, KEY_OK - 1) &&
           !device_has_key_in(device, BTN_DPAD_UP, BTN_DPAD_RIGHT) &&
           !device_has_key_in(device, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
}

/*
 * libinput has no events for a stick. It debounces a pointer's buttons by 25 ms, which merges coin
 * pulses, and drops some of its axes. Given a tablet-mode switch, it switches keyboards off.
 */
static bool suits_libinput(const struct node *node)
{
    const struct device *device = &node->device;
    if (libevdev_has_event_type(node->evdev, EV_REL) ||
        libevdev_has_event_type(node->evdev, EV_SW)) {
        return false;
    }
    if (device_class(device) == DEVICE_TOUCH) {
        return device_is_multitouch(device) || device->keys[BTN_TOUCH];
    }
    return device_class(device) == DEVICE_KEYBOARD && has_only_keyboard_keys(node);
}

bool via_libinput_adopt(struct via_libinput *via, struct node *node)
{
    struct libinput_device *handle =
        suits_libinput(node)
            ? libinput_path_add_device(via->context, udev_device_get_devnode(node->udev))
            : NULL;
    if (!handle) {
        return false;
    }
    /* libinput goes by udev's tags, which may call the device something else. */
    bool touch = device_class(&node->device) == DEVICE_TOUCH;
    if (!libinput_device_has_capability(handle, touch ? LIBINPUT_DEVICE_CAP_TOUCH
                                                      : LIBINPUT_DEVICE_CAP_KEYBOARD)) {
        libinput_path_remove_device(handle);
        return false;
    }
    libinput_device_set_user_data(handle, node);
    node->libinput = libinput_device_ref(handle);
    return true;
}

static void send(struct node *node, enum event_type type, int code, int value, uint64_t time_us)
{
    queue_push(node->queue, node, (struct event){type, code, value, (int64_t)time_us * NS_PER_US});
}

/* Asked for a share of 1, libinput gives (value - least) / (most - least + 1). Y follows X. */
static void send_position(struct node *node, int x_code, double x, double y, uint64_t time_us)
{
    for (int i = 0; i < 2; i++) {
        struct device_axis axis = node->device.axes[x_code + i];
        double value = axis.least + (i == 0 ? x : y) * ((double)axis.most - axis.least + 1);
        send(node, EVENT_ABS, x_code + i, (int)lround(value), time_us);
    }
}

static void send_key(struct node *node, struct libinput_event_keyboard *event)
{
    send(node, EVENT_KEY, (int)libinput_event_keyboard_get_key(event),
         libinput_event_keyboard_get_key_state(event) == LIBINPUT_KEY_STATE_PRESSED,
         libinput_event_keyboard_get_time_usec(event));
}

static void send_touch(struct node *node, enum libinput_event_type type,
                       struct libinput_event_touch *event)
{
    uint64_t time_us = libinput_event_touch_get_time_usec(event);
    bool multitouch = device_is_multitouch(&node->device);
    bool down = type == LIBINPUT_EVENT_TOUCH_DOWN || type == LIBINPUT_EVENT_TOUCH_MOTION;
    int slot = libinput_event_touch_get_slot(event);
    if (multitouch) {
        send(node, EVENT_ABS, ABS_MT_SLOT, slot, time_us);
    }
    if (type != LIBINPUT_EVENT_TOUCH_MOTION && multitouch) {
        send(node, EVENT_ABS, ABS_MT_TRACKING_ID, down ? max_int(slot, 0) : LIFTED, time_us);
    } else if (type != LIBINPUT_EVENT_TOUCH_MOTION) {
        send(node, EVENT_KEY, BTN_TOUCH, down, time_us);
    }
    if (down) {
        send_position(node, multitouch ? ABS_MT_POSITION_X : ABS_X,
                      libinput_event_touch_get_x_transformed(event, 1),
                      libinput_event_touch_get_y_transformed(event, 1), time_us);
    }
}

static void pass_on(struct node *node, struct libinput_event *event)
{
    enum libinput_event_type type = libinput_event_get_type(event);
    switch (type) {
    case LIBINPUT_EVENT_DEVICE_REMOVED:
        node->gone = true;
        break;
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        send_key(node, libinput_event_get_keyboard_event(event));
        break;
    case LIBINPUT_EVENT_TOUCH_DOWN:
    case LIBINPUT_EVENT_TOUCH_MOTION:
    case LIBINPUT_EVENT_TOUCH_UP:
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        send_touch(node, type, libinput_event_get_touch_event(event));
        break;
    default:
        break;
    }
}

void via_libinput_read(struct via_libinput *via)
{
    libinput_dispatch(via->context);
    struct libinput_event *event;
    while ((event = libinput_get_event(via->context))) {
        struct node *node = libinput_device_get_user_data(libinput_event_get_device(event));
        if (node) {
            pass_on(node, event);
        }
        libinput_event_destroy(event);
    }
}
