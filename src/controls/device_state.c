#include "controls/device_state.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <string.h>

#define KEY_REPEATS 2 /* the value of a key event that only repeats */
#define ENCODER_START BTN_BASE4
#define MOST_COUNTS 100000

static void classify(struct device_state *state, const struct pad_database *pads)
{
    const struct device *device = &state->device;
    state->class = device_class(device);
    bool may_be_listed = state->class != DEVICE_TWIN && state->class != DEVICE_IGNORED;
    if (may_be_listed && pad_database_map(pads, device, &state->map)) {
        state->class = DEVICE_PAD;
    } else if (device_class_seats(state->class) > 0) {
        stick_map_guess(&state->map, device, state->class);
    }
}

void device_state_plug(struct device_state *state, const char *id, const struct device *device,
                       const struct pad_database *pads)
{
    memset(state, 0, sizeof *state);
    state->plugged = true;
    snprintf(state->id, sizeof state->id, "%s", id);
    state->device = *device;
    state->taught_as = device->address;
    classify(state, pads);
    for (int code = 0; code < DEVICE_AXES; code++) {
        axis_init(&state->axes[code], code, device->axes[code]);
    }
    touchscreen_init(&state->touchscreen, device);
    state->unconfirmed = state->class != DEVICE_PAD && !device->keys[ENCODER_START] &&
                         !device->keys[BTN_START] && !state->axes[ABS_X].valid &&
                         !state->axes[ABS_Y].valid;
}

static void key_event(struct device_state *state, struct event event)
{
    if (event.value != KEY_REPEATS) {
        (state->trusted ? contact_set_untimed : contact_set)(&state->keys[event.code],
                                                             event.value != 0, event.time_ns);
    }
}

static void rel_event(struct rel_axis *axis, int value)
{
    int counts = axis->counts + clamp_int(value, -MOST_COUNTS, MOST_COUNTS);
    axis->counts = clamp_int(counts, -MOST_COUNTS, MOST_COUNTS);
}

void device_state_event(struct device_state *state, struct event event)
{
    if (event.code < 0 || event.code >= event_code_count(event.type)) {
        return;
    }
    state->dirty = true;
    if (state->class == DEVICE_TOUCH) {
        touchscreen_event(&state->touchscreen, &state->device, event);
    } else if (event.type == EVENT_KEY) {
        state->unconfirmed = false;
        key_event(state, event);
    } else if (event.type == EVENT_ABS) {
        axis_move(&state->axes[event.code], state->device.axes[event.code], event.value,
                  event.time_ns);
    } else if (event.code < REL_WHEEL_HI_RES) { /* the finer codes repeat the wheels' motion */
        rel_event(&state->rel_axes[event.code], event.value);
    }
}

void device_state_release(struct device_state *state, int64_t now_ns)
{
    for (int code = 0; code < DEVICE_KEYS; code++) {
        contact_set(&state->keys[code], false, now_ns);
    }
    for (int code = 0; code < DEVICE_AXES; code++) {
        struct axis *axis = &state->axes[code];
        axis->position = 0;
        contact_set(&axis->directions[0].contact, false, now_ns);
        contact_set(&axis->directions[1].contact, false, now_ns);
    }
    for (int slot = 0; slot < FINGERS; slot++) {
        touch_set(&state->touchscreen.touches[slot], false);
    }
}

const struct device_state *device_state_find(const struct device_state states[CONTROLS_DEVICES],
                                             const struct device_address *taught_as)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        if (states[i].plugged && device_same_address(&states[i].taught_as, taught_as)) {
            return &states[i];
        }
    }
    return NULL;
}
