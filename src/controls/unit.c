#include "controls/unit.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <string.h>

#define KEY_REPEATS 2 /* the value of a key event that only repeats */
#define ENCODER_START BTN_BASE4
#define MOST_COUNTS 1000000

void unit_plug(struct unit *unit, const char *id, const struct device *device)
{
    memset(unit, 0, sizeof *unit);
    unit->plugged = true;
    snprintf(unit->id, sizeof unit->id, "%s", id);
    unit->device = *device;
    unit->taught_as = device->address;
    unit->kind = device_kind(device);
    unit->place.seat = NO_SEAT;
    for (int code = 0; code < DEVICE_AXES; code++) {
        axis_init(&unit->axes[code], code, device->axes[code]);
    }
    panel_init(&unit->panel, device);
    unit->doubtful = !device->keys[ENCODER_START] && !device->keys[BTN_START] &&
                     !unit->axes[ABS_X].believed && !unit->axes[ABS_Y].believed;
}

static void key_event(struct unit *unit, struct event event)
{
    if (event.value != KEY_REPEATS) {
        (unit->trusted ? contact_set_untimed : contact_set)(&unit->keys[event.code],
                                                            event.value != 0, event.time_ns);
    }
}

static void wheel_event(struct unit_wheel *wheel, int value)
{
    int counts = wheel->counts + clamp_int(value, -MOST_COUNTS, MOST_COUNTS);
    wheel->counts = clamp_int(counts, -MOST_COUNTS, MOST_COUNTS);
}

void unit_event(struct unit *unit, struct event event)
{
    if (event.code < 0 || event.code >= event_code_count(event.type)) {
        return;
    }
    unit->active = true;
    if (unit->kind == DEVICE_TOUCH) {
        panel_event(&unit->panel, &unit->device, event);
    } else if (event.type == EVENT_KEY) {
        unit->doubtful = false;
        key_event(unit, event);
    } else if (event.type == EVENT_ABS) {
        axis_move(&unit->axes[event.code], unit->device.axes[event.code], event.value,
                  event.time_ns);
    } else if (event.code < REL_WHEEL_HI_RES) { /* the finer codes repeat the wheels' motion */
        wheel_event(&unit->wheels[event.code], event.value);
    }
}

void unit_release(struct unit *unit, int64_t now_ns)
{
    for (int code = 0; code < DEVICE_KEYS; code++) {
        contact_set(&unit->keys[code], false, now_ns);
    }
    for (int code = 0; code < DEVICE_AXES; code++) {
        struct axis *axis = &unit->axes[code];
        axis->position = 0;
        contact_set(&axis->ways[0].contact, false, now_ns);
        contact_set(&axis->ways[1].contact, false, now_ns);
    }
    for (int slot = 0; slot < FINGERS; slot++) {
        touch_set(&unit->panel.touches[slot], false);
    }
}

const struct unit *unit_find(const struct unit units[CONTROLS_DEVICES],
                             const struct device_address *taught_as)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        if (units[i].plugged && device_same_address(&units[i].taught_as, taught_as)) {
            return &units[i];
        }
    }
    return NULL;
}
