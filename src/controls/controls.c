#include "controls/controls.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "controls/moved_devices.h"
#include "controls/private.h"
#include "controls/sampler.h"
#include "controls/seating.h"

struct controls *controls_create(void)
{
    return calloc(1, sizeof(struct controls));
}

void controls_destroy(struct controls *controls)
{
    free(controls);
}

static struct device_state *find_by_id(struct controls *controls, const char *id)
{
    for (struct device_state *state = controls->states; state < controls->states + CONTROLS_DEVICES;
         state++) {
        if (state->plugged && strcmp(state->id, id) == 0) {
            return state;
        }
    }
    return NULL;
}

/* Prefers one with no unread events and no reservation. NULL if all are plugged in. */
static struct device_state *spare_state(struct controls *controls)
{
    struct device_state *spare = NULL;
    for (struct device_state *state = controls->states; state < controls->states + CONTROLS_DEVICES;
         state++) {
        if (!state->plugged && !state->dirty && !state->reservation.exists) {
            return state;
        }
        if (!state->plugged && (!spare || spare->reservation.exists)) {
            spare = state;
        }
    }
    return spare;
}

bool controls_plug(struct controls *controls, const char *id, const struct device *device)
{
    struct device_state *state = spare_state(controls);
    if (!state || strlen(id) >= CONTROLS_ID_BYTES || find_by_id(controls, id)) {
        return false;
    }
    struct device with_port = *device;
    if (!with_port.address.port[0]) {
        snprintf(with_port.address.port, DEVICE_PORT_BYTES, "none/%d",
                 (int)(state - controls->states));
    }
    device_state_plug(state, id, &with_port, &controls->pads);
    seating_arrive(controls->states, state);
    state->trusted = controls->trusts_all;
    return true;
}

bool controls_has(struct controls *controls, const char *id)
{
    return find_by_id(controls, id) != NULL;
}

bool controls_event(struct controls *controls, const char *id, struct event event)
{
    struct device_state *state = find_by_id(controls, id);
    if (state) {
        device_state_event(state, event);
    }
    return state != NULL;
}

bool controls_unplug(struct controls *controls, const char *id)
{
    struct device_state *state = find_by_id(controls, id);
    if (state) {
        state->plugged = false;
        state->dirty = true;
        seating_leave(controls->states);
    }
    return state != NULL;
}

void controls_set(struct controls *controls, enum control control, bool down, int64_t now_ns)
{
    contact_set_untimed(&controls->direct[control], down, now_ns);
    controls->direct_coin_used |= control_in(CONTROLS_OF_COINS, control);
}

struct pad_database *controls_pad_database(struct controls *controls)
{
    return &controls->pads;
}

void controls_trust_all_devices(struct controls *controls)
{
    controls->trusts_all = true;
}

void controls_add_coins(struct controls *controls, int slot, int pulses)
{
    controls->direct[CONTROL_COIN1 + slot].pulses += pulses;
}

void controls_add_drops(struct controls *controls, int drops)
{
    controls->drops += drops;
}

void controls_touch(struct controls *controls, int finger, bool down, struct vec pixel)
{
    fingers_touch(&controls->fingers, finger, down, pixel);
}

static void sample_direct(struct controls *controls, struct sampler *sampler)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        struct contact *contact = &controls->direct[control];
        bool held = contact_held(contact);
        if (held || contact->pulses > 0) {
            bool is_button = control < CONTROL_COIN1 && control % SEAT_KEYS >= KEY_OF_A;
            sampler->input.any_button |= held && is_button;
            sampler_add_contact(sampler, contact, control, held);
        }
    }
}

struct input controls_sample(struct controls *controls, const struct controls_context *context,
                             int64_t now_ns)
{
    struct sampler sampler = {.context = context, .now_ns = now_ns, .input.drops = controls->drops};
    controls->drops = 0;
    moved_devices_follow(controls->states, context->setup);
    seating_assign(controls->states, context);
    for (struct device_state *state = controls->states; state < controls->states + CONTROLS_DEVICES;
         state++) {
        if (state->dirty && !state->plugged) {
            device_state_release(state, now_ns);
        }
        sampler.input.start_button |=
            state->plugged && (device_class_seats(state->class) > 0 ||
                               (state->class == DEVICE_KEYBOARD && state->device.keys[KEY_1]));
        if (state->class == DEVICE_TOUCH) {
            fingers_add_touchscreen(&controls->fingers, &state->touchscreen,
                                    state->device.address.model, context, &sampler.input);
            sampler.input.touchscreen |= state->plugged;
            state->dirty = false;
        } else if (state->dirty) {
            sampler_add_device(&sampler, state);
        }
    }
    sample_direct(controls, &sampler);
    fingers_finish(&controls->fingers, context, &sampler.input);
    sampler_finish(&sampler, controls->held);
    controls->held = sampler.input.held;
    controls->seat_used |= (sampler.input.pressed & CONTROLS_OF_SEATS) != 0;
    sampler.input.start_button |= controls->seat_used || controls->trusts_all;
    return sampler.input;
}
