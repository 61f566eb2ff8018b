#include "input/node.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "controls/device_class.h"

static void describe_axes(const struct libevdev *evdev, struct device *device)
{
    for (int code = 0; code < DEVICE_AXES; code++) {
        const struct input_absinfo *axis = libevdev_get_abs_info(evdev, code);
        if (axis && axis->minimum <= axis->maximum) {
            device->axes[code] =
                (struct device_axis){true, axis->minimum, axis->maximum, axis->value};
        }
    }
    for (int code = 0; code < DEVICE_REL_AXES; code++) {
        device->rel_axes[code] = libevdev_has_event_code(evdev, EV_REL, code);
    }
}

/* The name ends up in log lines, on the screen and in JSON, and the device chooses it. */
static void describe_name(const char *name, struct device *device)
{
    for (int i = 0; i < DEVICE_NAME_BYTES - 1 && name[i]; i++) {
        device->name[i] = (char)(name[i] >= ' ' && name[i] <= '~' ? name[i] : '?');
    }
}

static void describe(const struct libevdev *evdev, struct device *device)
{
    device->address.model = (struct device_model){(uint16_t)libevdev_get_id_vendor(evdev),
                                                  (uint16_t)libevdev_get_id_product(evdev)};
    describe_name(libevdev_get_name(evdev), device);
    for (int code = 0; code < DEVICE_KEYS; code++) {
        device->keys[code] = libevdev_has_event_code(evdev, EV_KEY, code);
    }
    for (int code = 0; code < DEVICE_PROPERTIES; code++) {
        device->properties[code] = libevdev_has_property(evdev, code);
    }
    device->version = (uint16_t)libevdev_get_id_version(evdev);
    describe_axes(evdev, device);
}

/* The system must still get the case's power button and a lid's or a jack's switch. */
static bool is_system_switch(const struct node *node)
{
    int bus = libevdev_get_id_bustype(node->evdev);
    bool built_in = bus == BUS_HOST || bus == 0;
    return built_in &&
           (node->device.keys[KEY_POWER] || libevdev_has_event_type(node->evdev, EV_SW));
}

/* A grab keeps events from every other handler, the console's and SysRq's among them. */
static int take_over(struct node *node)
{
    int result = libevdev_new_from_fd(node->fd, &node->evdev);
    if (result < 0) {
        return result;
    }
    describe(node->evdev, &node->device);
    if (!device_is_usable(&node->device)) {
        return -ENODEV;
    }
    result = libevdev_set_clock_id(node->evdev, CLOCK_MONOTONIC);
    return result < 0 || is_system_switch(node) ? result
                                                : libevdev_grab(node->evdev, LIBEVDEV_GRAB);
}

struct node *node_open(struct udev_device *udev)
{
    struct node *node = calloc(1, sizeof *node);
    if (!node) {
        return NULL;
    }
    node->udev = udev_device_ref(udev);
    snprintf(node->id, sizeof node->id, "%s", udev_device_get_sysname(udev));
    node->fd = open(udev_device_get_devnode(udev), O_RDWR | O_NONBLOCK | O_CLOEXEC);
    int result = node->fd < 0 ? -errno : take_over(node);
    if (result < 0) {
        node_close(node);
        errno = -result;
        return NULL;
    }
    return node;
}

void node_close(struct node *node)
{
    if (node->libinput) {
        /* Also once libinput has seen it go: until then its list of paths keeps an entry. */
        libinput_path_remove_device(node->libinput);
        libinput_device_set_user_data(node->libinput, NULL);
        libinput_device_unref(node->libinput);
    }
    libevdev_free(node->evdev);
    if (node->fd >= 0) {
        close(node->fd);
    }
    udev_device_unref(node->udev);
    free(node);
}

bool node_is_playable(const struct node *node)
{
    const struct device *device = &node->device;
    enum device_class class = device_class(device);
    if (class != DEVICE_KEYBOARD) {
        return class != DEVICE_IGNORED;
    }
    return device_has_key_in(device, KEY_ESC, KEY_DELETE) ||
           device_has_key_in(device, BTN_MISC, BTN_TASK) ||
           device_has_key_in(device, BTN_DPAD_UP, BTN_DPAD_RIGHT);
}
