#include "input/reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

#include "input/collector.h"
#include "input/port.h"
#include "log.h"

#define RETRY_US 2000000
#define NODE_PREFIX "event"

struct input_reader {
    sd_event *loop;
    struct udev *udev;
    struct udev_monitor *monitor;
    sd_event_source *hotplug, *retry;
    struct feed feed;
    char failure[MESSAGE_BYTES]; /* why a device could not be opened, since the last scan */
    char *problem;
    struct collector collector;
};

static void update_problem(struct input_reader *reader)
{
    bool playable = false;
    for (const struct node *node = reader->collector.nodes; node; node = node->next) {
        playable |= node_is_playable(node);
    }
    const char *problem =
        *reader->failure || playable ? reader->failure : "no controls are plugged in";
    if (*problem && strcmp(problem, reader->problem) != 0) {
        log_line("%s", problem);
    }
    snprintf(reader->problem, MESSAGE_BYTES, "%s", problem);
}

static void deliver(struct input_reader *reader, const char *removed_syspath)
{
    if (collector_deliver(&reader->collector, &reader->feed, removed_syspath)) {
        update_problem(reader);
    }
}

static void scan_later(struct input_reader *reader)
{
    sd_event_source_set_time_relative(reader->retry, RETRY_US);
    sd_event_source_set_enabled(reader->retry, SD_EVENT_ONESHOT);
}

static void fail(struct input_reader *reader, const char *path, int error)
{
    if (error == ENODEV || error == ENOENT || error == ENXIO) {
        return; /* it has gone again already, or is no control */
    }
    const char *cause = error == EACCES   ? "this user is not in the input group"
                        : error == EBUSY  ? "another program holds it"
                        : error == ENOSPC ? "there are too many input devices"
                                          : strerror(error);
    snprintf(reader->failure, sizeof reader->failure, "cannot read %s: %s", path, cause);
    scan_later(reader);
}

static bool has_node(const struct input_reader *reader, const char *id, const char *port)
{
    for (const struct node *node = reader->collector.nodes; node; node = node->next) {
        if (strcmp(node->id, id) == 0 || strcmp(node->device.address.port, port) == 0) {
            return true;
        }
    }
    return false;
}

/* Nodes that cannot be told apart, as virtual ones, are ranked as they come. */
static void name_port(const struct input_reader *reader, struct node *node, struct port port)
{
    char *name = node->device.address.port;
    do {
        snprintf(name, DEVICE_PORT_BYTES, "%s/%d", port.path, port.rank++);
    } while (has_node(reader, "", name));
}

static void open_node(struct input_reader *reader, struct udev_device *device, const char *path)
{
    struct node *node = node_open(device);
    if (!node) {
        fail(reader, path, errno);
        return;
    }
    name_port(reader, node, port_of(device, node->evdev));
    int error = collector_add(&reader->collector, node, &reader->feed);
    if (error) {
        fail(reader, path, error);
    }
}

/* Until udev has finished with a node, it lacks its owner and tags, and libinput would wait. */
static void consider(struct input_reader *reader, struct udev_device *device)
{
    const char *id = udev_device_get_sysname(device);
    const char *path = udev_device_get_devnode(device);
    if (path && strncmp(id, NODE_PREFIX, strlen(NODE_PREFIX)) == 0 &&
        udev_device_get_is_initialized(device) && !has_node(reader, id, "")) {
        open_node(reader, device, path);
    }
}

static void scan(struct input_reader *reader)
{
    struct udev_enumerate *found = udev_enumerate_new(reader->udev);
    reader->failure[0] = '\0';
    udev_enumerate_add_match_subsystem(found, "input");
    udev_enumerate_add_match_sysname(found, NODE_PREFIX "*");
    udev_enumerate_scan_devices(found);
    struct udev_list_entry *entry;
    udev_list_entry_foreach (entry, udev_enumerate_get_list_entry(found)) {
        struct udev_device *device =
            udev_device_new_from_syspath(reader->udev, udev_list_entry_get_name(entry));
        if (device) {
            consider(reader, device);
            udev_device_unref(device);
        }
    }
    udev_enumerate_unref(found);
    update_problem(reader);
}

static int on_retry(sd_event_source *source __attribute__((unused)),
                    uint64_t now_us __attribute__((unused)), void *reader)
{
    scan(reader);
    return 0;
}

static int on_hotplug(sd_event_source *source __attribute__((unused)),
                      int fd __attribute__((unused)), uint32_t events __attribute__((unused)),
                      void *data)
{
    struct input_reader *reader = data;
    struct udev_device *device = udev_monitor_receive_device(reader->monitor);
    if (!device) {
        scan_later(reader); /* the socket may have overflowed */
        return 0;
    }
    /* Also before an addition, as a node that has just gone may have had the same name. */
    bool removed = strcmp(udev_device_get_action(device), "remove") == 0;
    deliver(reader, removed ? udev_device_get_syspath(device) : NULL);
    if (!removed) {
        consider(reader, device);
        update_problem(reader);
    }
    udev_device_unref(device);
    return 0;
}

/* 0, or a negative errno. */
static int watch(struct input_reader *reader)
{
    udev_monitor_filter_add_match_subsystem_devtype(reader->monitor, "input", NULL);
    int result = udev_monitor_enable_receiving(reader->monitor);
    if (result >= 0) {
        result = sd_event_add_io(reader->loop, &reader->hotplug,
                                 udev_monitor_get_fd(reader->monitor), EPOLLIN, on_hotplug, reader);
    }
    if (result >= 0) {
        result = sd_event_add_time(reader->loop, &reader->retry, CLOCK_MONOTONIC, UINT64_MAX, 0,
                                   on_retry, reader);
    }
    return result;
}

static int start(struct input_reader *reader)
{
    int result = collector_init(&reader->collector);
    if (result < 0) {
        return result;
    }
    reader->udev = udev_new();
    reader->monitor = reader->udev ? udev_monitor_new_from_netlink(reader->udev, "udev") : NULL;
    return reader->monitor ? watch(reader) : -errno;
}

struct input_reader *input_reader_create(sd_event *loop, struct controls *controls,
                                         char problem[MESSAGE_BYTES])
{
    struct input_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->loop = loop;
        reader->problem = problem;
        feed_init(&reader->feed, controls);
    }
    int result = reader ? start(reader) : -ENOMEM;
    if (result < 0) {
        snprintf(problem, MESSAGE_BYTES, "cannot look for controls: %s", strerror(-result));
        log_line("%s", problem);
        input_reader_destroy(reader);
        return NULL;
    }
    scan(reader);
    return reader;
}

void input_reader_destroy(struct input_reader *reader)
{
    if (!reader) {
        return;
    }
    collector_finish(&reader->collector);
    sd_event_source_disable_unref(reader->hotplug);
    sd_event_source_disable_unref(reader->retry);
    udev_monitor_unref(reader->monitor);
    udev_unref(reader->udev);
    feed_finish(&reader->feed);
    free(reader);
}

int64_t input_reader_drain(struct input_reader *reader)
{
    if (!reader) {
        return 0;
    }
    deliver(reader, NULL);
    int64_t first_ns = reader->feed.first_event_ns;
    reader->feed.first_event_ns = 0;
    return first_ns;
}
