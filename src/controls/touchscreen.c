#include "controls/touchscreen.h"

#include <linux/input-event-codes.h>

#include "controls/device_class.h"

void touch_set(struct touch *touch, bool down)
{
    touch->began |= down && !touch->down;
    touch->seen |= down || touch->down;
    touch->down = down;
}

/* A value stands for the middle of its step, so a sensor as fine as the screen hits pixels. */
static float share_of(struct device_axis range, int value)
{
    double steps = (double)range.most - range.least + 1;
    return clamp_float((float)(((double)value - range.least + 0.5) / steps), 0, 1);
}

static int x_code(const struct device *device)
{
    return device_is_multitouch(device) ? ABS_MT_POSITION_X : ABS_X;
}

/* Y's code follows X's. */
static void move(struct touch *touch, const struct device *device, int code, int value)
{
    if (code == x_code(device)) {
        touch->raw.x = share_of(device->axes[code], value);
    } else if (code == x_code(device) + 1) {
        touch->raw.y = share_of(device->axes[code], value);
    }
}

void touchscreen_init(struct touchscreen *touchscreen, const struct device *device)
{
    *touchscreen = (struct touchscreen){0};
    for (int code = x_code(device); code <= x_code(device) + 1; code++) {
        move(&touchscreen->touches[0], device, code, device->axes[code].now);
    }
}

static void slot_event(struct touchscreen *touchscreen, const struct device *device,
                       struct event event)
{
    if (event.code == ABS_MT_SLOT) {
        touchscreen->slot = max_int(event.value, 0);
    } else if (touchscreen->slot < FINGERS && event.code == ABS_MT_TRACKING_ID) {
        touch_set(&touchscreen->touches[touchscreen->slot], event.value >= 0);
    } else if (touchscreen->slot < FINGERS) {
        move(&touchscreen->touches[touchscreen->slot], device, event.code, event.value);
    }
}

void touchscreen_event(struct touchscreen *touchscreen, const struct device *device,
                       struct event event)
{
    bool is_button = event.type == EVENT_KEY && (event.code == BTN_TOUCH || event.code == BTN_LEFT);
    if (device_is_multitouch(device)) {
        if (event.type == EVENT_ABS) {
            slot_event(touchscreen, device, event);
        }
    } else if (event.type == EVENT_ABS) {
        move(&touchscreen->touches[0], device, event.code, event.value);
    } else if (is_button) {
        touch_set(&touchscreen->touches[0], event.value != 0);
    }
}
