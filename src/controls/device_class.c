#include "controls/device_class.h"

#include <linux/input-event-codes.h>
#include <string.h>

#define VENDOR_ULTIMARC 0xd209
#define VENDOR_ASROCK 0x26ce /* its LED controllers pose as joysticks */
#define GPIO_KEYS ((struct device_model){0x0001, 0x0001}) /* a PS/2 keyboard has these too */
#define XIN_MO ((struct device_model){0x16c0, 0x05e1})

static const struct device_model numbered_pads[] = {
    {0x0079, 0x0011}, {0x081f, 0xe401}, {0x0810, 0x0001}, {0x0810, 0x0003}, {0x0810, 0xe501},
};

bool device_has_key_in(const struct device *device, int first, int last)
{
    for (int code = first; code <= last; code++) {
        if (device->keys[code]) {
            return true;
        }
    }
    return false;
}

static bool has_axes(const struct device *device, int x, int y)
{
    return device->axes[x].present && device->axes[y].present;
}

static bool is_three_way(struct device_axis axis)
{
    return axis.present && axis.least == -1 && axis.most == 1;
}

static bool is_twin(const struct device *device)
{
    if (device_same_model(device->address.model, XIN_MO)) {
        return has_axes(device, ABS_Z, ABS_RX);
    }
    return is_three_way(device->axes[ABS_Z]) && is_three_way(device->axes[ABS_RX]);
}

static bool has_letters(const struct device *device)
{
    return device->keys[KEY_Q] && device->keys[KEY_A];
}

static bool is_mouse(const struct device *device)
{
    return device->rel_axes[REL_X] && device->keys[BTN_LEFT];
}

/* A TV's remote control, as HDMI CEC and infrared receivers present it. */
static bool is_remote(const struct device *device)
{
    bool points_without_button = device->rel_axes[REL_X] && !device->keys[BTN_LEFT];
    return device->keys[KEY_OK] || (device->keys[KEY_UP] && points_without_button);
}

static bool is_touch_surface(const struct device *device)
{
    bool presses = device->keys[BTN_TOUCH] || device->keys[BTN_LEFT];
    return device_is_multitouch(device) || (has_axes(device, ABS_X, ABS_Y) && presses);
}

static enum device_class class_of_touch_surface(const struct device *device)
{
    if (device->properties[INPUT_PROP_DIRECT]) {
        return DEVICE_TOUCH;
    }
    if (device->rel_axes[REL_X]) {
        return DEVICE_KEYBOARD; /* a mouse with a touch surface */
    }
    bool touchpad = device->properties[INPUT_PROP_POINTER] || device->keys[BTN_TOOL_FINGER];
    return touchpad ? DEVICE_IGNORED : DEVICE_TOUCH;
}

static bool has_direction_axis(const struct device *device)
{
    return device->axes[ABS_X].present || device->axes[ABS_Y].present ||
           has_axes(device, ABS_HAT0X, ABS_HAT0Y);
}

static bool has_directions(const struct device *device)
{
    bool pad_keys =
        device->keys[BTN_SOUTH] && (device->keys[KEY_UP] || device->keys[BTN_TRIGGER_HAPPY3]);
    return has_direction_axis(device) || device->keys[BTN_DPAD_UP] || pad_keys;
}

static enum device_class class_of_stick(const struct device *device)
{
    if (is_twin(device)) {
        return DEVICE_TWIN;
    }
    if (!has_directions(device)) {
        return DEVICE_KEYBOARD; /* a headset, or a box of buttons */
    }
    bool pad_with_extras =
        device->keys[BTN_SOUTH] && device->keys[BTN_START] && !device->keys[BTN_JOYSTICK];
    return device_has_key_in(device, BTN_JOYSTICK, BTN_DEAD) && !pad_with_extras ? DEVICE_ENCODER
                                                                                 : DEVICE_PAD;
}

bool device_has_stick_buttons(const struct device *device)
{
    bool many_buttoned_mouse = is_mouse(device) && !has_axes(device, ABS_X, ABS_Y);
    return device_has_key_in(device, BTN_JOYSTICK, BTN_THUMBR) && !has_letters(device) &&
           !many_buttoned_mouse;
}

enum device_class device_class(const struct device *device)
{
    if (device->address.model.vendor == VENDOR_ASROCK) {
        return DEVICE_IGNORED;
    }
    if (has_letters(device)) {
        return DEVICE_KEYBOARD;
    }
    if (device_has_stick_buttons(device)) {
        return class_of_stick(device);
    }
    if (is_touch_surface(device)) {
        return class_of_touch_surface(device);
    }
    return is_remote(device) ? DEVICE_IGNORED : DEVICE_KEYBOARD;
}

bool device_is_usable(const struct device *device)
{
    return device_has_key_in(device, 0, DEVICE_KEYS - 1) ||
           memchr(device->rel_axes, true, sizeof device->rel_axes) ||
           device_is_multitouch(device) ||
           (has_direction_axis(device) && !device->properties[INPUT_PROP_ACCELEROMETER]);
}

int device_class_seats(enum device_class class)
{
    return class == DEVICE_TWIN ? 2 : class == DEVICE_ENCODER || class == DEVICE_PAD;
}

bool device_axis_spins(int code)
{
    return code == REL_X || code == REL_Z || code == REL_WHEEL || code == REL_DIAL;
}

bool device_spins(const struct device *device)
{
    enum device_class class = device_class(device);
    bool spins = false;
    for (int code = 0; code < DEVICE_REL_AXES; code++) {
        spins |= device->rel_axes[code] && device_axis_spins(code);
    }
    return spins && class != DEVICE_IGNORED && class != DEVICE_TOUCH;
}

/* A stick with very many axes has these codes too, but then also has ABS_RESERVED. */
bool device_is_multitouch(const struct device *device)
{
    return has_axes(device, ABS_MT_POSITION_X, ABS_MT_POSITION_Y) &&
           !device->axes[ABS_RESERVED].present;
}

bool device_is_ipac(struct device_model model)
{
    return model.vendor == VENDOR_ULTIMARC;
}

bool device_is_gpio(const struct device *device)
{
    return device_same_model(device->address.model, GPIO_KEYS) && !device->keys[KEY_W];
}

bool device_is_numbered_pad(const struct device *device)
{
    for (int i = 0; i < COUNT_OF(numbered_pads); i++) {
        if (device_same_model(device->address.model, numbered_pads[i])) {
            return true;
        }
    }
    return false;
}
