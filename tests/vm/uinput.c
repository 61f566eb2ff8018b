/* Runs in the guest: "uinput stick|touch|mouse" makes that device, then sends it the events that
 * it reads, each as "TYPE CODE VALUE [MILLISECONDS TO WAIT AFTER IT]". The end of its input unplugs
 * it. */
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TOUCH_RANGE 4095
#define TOUCH_SLOTS 10
#define US_PER_MS 1000

static void check(long result)
{
    if (result < 0) {
        perror("uinput");
        exit(1);
    }
}

static void add_axis(int device, __u16 code, int minimum, int maximum, int value)
{
    struct uinput_abs_setup axis = {code, {.value = value, .minimum = minimum, .maximum = maximum}};
    check(ioctl(device, UI_SET_EVBIT, EV_ABS));
    check(ioctl(device, UI_ABS_SETUP, &axis));
}

/* A Zero Delay encoder. */
static struct uinput_setup describe_stick(int device)
{
    static const __u16 axes[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RZ};
    for (size_t i = 0; i < sizeof axes / sizeof axes[0]; i++) {
        add_axis(device, axes[i], 0, 255, 127);
    }
    add_axis(device, ABS_HAT0X, -1, 1, 0);
    add_axis(device, ABS_HAT0Y, -1, 1, 0);
    for (int key = BTN_TRIGGER; key <= BTN_BASE6; key++) {
        check(ioctl(device, UI_SET_KEYBIT, key));
    }
    return (struct uinput_setup){{BUS_USB, 0x0079, 0x0006, 1}, "Test stick", 0};
}

static struct uinput_setup describe_touchscreen(int device)
{
    static const __u16 axes[] = {ABS_X, ABS_Y, ABS_MT_POSITION_X, ABS_MT_POSITION_Y};
    for (size_t i = 0; i < sizeof axes / sizeof axes[0]; i++) {
        add_axis(device, axes[i], 0, TOUCH_RANGE, 0);
    }
    add_axis(device, ABS_MT_SLOT, 0, TOUCH_SLOTS - 1, 0);
    add_axis(device, ABS_MT_TRACKING_ID, 0, 65535, 0);
    check(ioctl(device, UI_SET_KEYBIT, BTN_TOUCH));
    check(ioctl(device, UI_SET_PROPBIT, INPUT_PROP_DIRECT));
    return (struct uinput_setup){{BUS_USB, 0x222a, 0x0001, 1}, "Test touch", 0};
}

static struct uinput_setup describe_mouse(int device)
{
    check(ioctl(device, UI_SET_EVBIT, EV_REL));
    check(ioctl(device, UI_SET_RELBIT, REL_X));
    check(ioctl(device, UI_SET_RELBIT, REL_Y));
    for (int key = BTN_LEFT; key <= BTN_MIDDLE; key++) {
        check(ioctl(device, UI_SET_KEYBIT, key));
    }
    return (struct uinput_setup){{BUS_USB, 0x1209, 0x0001, 1}, "Test mouse", 0};
}

static struct uinput_setup describe(int device, const char *kind)
{
    if (strcmp(kind, "touch") == 0) {
        return describe_touchscreen(device);
    }
    return strcmp(kind, "mouse") == 0 ? describe_mouse(device) : describe_stick(device);
}

static void send_events(int device)
{
    char line[64];
    while (fgets(line, sizeof line, stdin) != NULL) {
        char *rest = line;
        struct input_event event = {0};
        event.type = (__u16)strtol(rest, &rest, 10);
        event.code = (__u16)strtol(rest, &rest, 10);
        event.value = (__s32)strtol(rest, &rest, 10);
        long pause_ms = strtol(rest, &rest, 10);
        check(write(device, &event, sizeof event));
        usleep((useconds_t)pause_ms * US_PER_MS);
    }
}

int main(int argc, char **argv)
{
    int device = open("/dev/uinput", O_WRONLY);
    check(device);
    check(ioctl(device, UI_SET_EVBIT, EV_KEY));
    struct uinput_setup setup = describe(device, argc == 2 ? argv[1] : "stick");
    check(ioctl(device, UI_DEV_SETUP, &setup));
    check(ioctl(device, UI_DEV_CREATE));
    send_events(device);
    return 0;
}
