/* Event nodes as named pipes, with the ioctls and the ENODEV of real ones. */
#undef _FORTIFY_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "clock.h"
#include "fake.h"
#include "support/test.h"

static char folder[100];
static struct fake *_Atomic nodes[FAKE_NODES]; /* the reader's thread looks at these */
static _Atomic ino_t inodes[FAKE_NODES];

void fake_begin(void)
{
    snprintf(folder, sizeof folder, "/tmp/upright-input-XXXXXX");
    assert_non_null(mkdtemp(folder));
}

static void remove_node(int number)
{
    if (nodes[number]) {
        close(nodes[number]->fd);
        unlink(nodes[number]->path);
        nodes[number] = NULL;
    }
}

void fake_end(void)
{
    for (int number = 0; number < FAKE_NODES; number++) {
        remove_node(number);
    }
    rmdir(folder);
}

struct fake *fake_node(int number)
{
    return nodes[number] && !nodes[number]->dead ? nodes[number] : NULL;
}

void fake_plug(struct fake *fake)
{
    char problem[DEVICE_PROBLEM_BYTES];
    struct stat status;
    remove_node(fake->number);
    assert_true(device_parse(fake->text, &fake->device, problem));
    snprintf(fake->syspath, sizeof fake->syspath, "/sys/devices/%s/event%d", fake->place,
             fake->number);
    snprintf(fake->path, sizeof fake->path, "%s/event%d", folder, fake->number);
    assert_int_equal(mkfifo(fake->path, S_IRUSR | S_IWUSR), 0);
    fake->fd = open(fake->path, O_RDWR);
    fake->dead = fake->grabbed = false;
    assert_int_equal(fstat(fake->fd, &status), 0);
    nodes[fake->number] = fake;
    inodes[fake->number] = status.st_ino;
    fake_udev_announce(fake, "add");
}

void fake_unplug(struct fake *fake)
{
    fake->dead = true;
    fake_event(fake, EV_SYN, SYN_REPORT, 0, false); /* it wakes the reader, as POLLHUP would */
    fake_udev_announce(fake, "remove");
}

void fake_event(struct fake *fake, int type, int code, int value, bool lost)
{
    int64_t us = clock_now_ns() / 1000 + fake->ahead_ms * INT64_C(1000);
    struct input_event event = {
        {us / 1000000, us % 1000000}, (uint16_t)type, (uint16_t)code, value};
    if (type == EV_KEY) {
        fake->keys_down[code] = value != 0;
    } else if (type == EV_ABS) {
        fake->device.axes[code].now = value;
    }
    if (!lost) {
        assert_int_equal(write(fake->fd, &event, sizeof event), sizeof event);
    }
}

static struct fake *fake_of(int fd)
{
    struct stat status;
    for (int number = 0; number < FAKE_NODES; number++) {
        struct fake *fake = nodes[number];
        if (fake && fstat(fd, &status) == 0 && S_ISFIFO(status.st_mode) &&
            status.st_ino == inodes[number]) {
            return fake;
        }
    }
    return NULL;
}

static int refuse(int error)
{
    errno = error;
    return -1;
}

ssize_t read(int fd, void *buf, size_t nbytes)
{
    const struct fake *fake = fake_of(fd);
    return fake && fake->dead ? refuse(ENODEV) : syscall(SYS_read, fd, buf, nbytes);
}

static void put_bits(uint8_t *bits, const bool *flags, int count)
{
    for (int i = 0; i < count; i++) {
        bits[i / 8] |= (uint8_t)(flags[i] << i % 8);
    }
}

static bool any(const bool *flags, int count)
{
    return memchr(flags, true, count) != NULL;
}

static void put_codes(const struct device *device, int type, uint8_t *bits)
{
    bool axes[DEVICE_AXES];
    for (int code = 0; code < DEVICE_AXES; code++) {
        axes[code] = device->axes[code].present;
    }
    const bool types[] = {true, any(device->keys, DEVICE_KEYS),
                          any(device->rel_axes, DEVICE_REL_AXES), any(axes, DEVICE_AXES)};
    const bool *const flags[] = {types, device->keys, device->rel_axes, axes};
    const int counts[] = {COUNT_OF(types), DEVICE_KEYS, DEVICE_REL_AXES, DEVICE_AXES};
    if (type < COUNT_OF(flags)) {
        put_bits(bits, flags[type], counts[type]);
    }
}

/* The slots of a multi-touch panel are all empty. */
static void put_slots(int32_t *values, int count)
{
    for (int i = 1; i < count; i++) {
        values[i] = values[0] == ABS_MT_TRACKING_ID ? -1 : 0;
    }
}

static int answer(const struct fake *fake, unsigned number, void *out, int size)
{
    const struct device *device = &fake->device;
    if (number == _IOC_NR(EVIOCGMTSLOTS(0))) {
        put_slots(out, size / (int)sizeof(int32_t));
        return 0;
    }
    memset(out, 0, size);
    if (number >= _IOC_NR(EVIOCGABS(0))) {
        struct device_axis axis = device->axes[number - _IOC_NR(EVIOCGABS(0))];
        *(struct input_absinfo *)out =
            (struct input_absinfo){axis.now, axis.least, axis.most, 0, 0, 0};
    } else if (number >= _IOC_NR(EVIOCGBIT(0, 0))) {
        put_codes(device, (int)(number - _IOC_NR(EVIOCGBIT(0, 0))), out);
    } else if (number == _IOC_NR(EVIOCGKEY(0))) {
        put_bits(out, fake->keys_down, DEVICE_KEYS);
    } else if (number == _IOC_NR(EVIOCGPROP(0))) {
        put_bits(out, device->properties, DEVICE_PROPERTIES);
    } else if (number == _IOC_NR(EVIOCGID)) {
        struct device_model model = device->address.model;
        *(struct input_id *)out =
            (struct input_id){(uint16_t)fake->bus, model.vendor, model.product, device->version};
    } else if (number == _IOC_NR(EVIOCGNAME(0))) {
        snprintf(out, size, "Fake\n%d", fake->number);
    }
    return size;
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    struct fake *fake = fake_of(fd);
    if (!fake) {
        return (int)syscall(SYS_ioctl, fd, request, argument);
    }
    if (fake->dead) {
        return refuse(ENODEV);
    }
    if (request == EVIOCGRAB) {
        fake->grabbed = !fake->held_elsewhere;
        return fake->grabbed ? 0 : refuse(EBUSY);
    }
    return _IOC_DIR(request) == _IOC_READ
               ? answer(fake, _IOC_NR(request), argument, (int)_IOC_SIZE(request))
               : 0;
}
