#include "controls/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "controls/moved.h"
#include "controls/sample.h"
#include "controls/seating.h"
#include "controls/state.h"

struct controls *controls_create(void)
{
    return calloc(1, sizeof(struct controls));
}

void controls_destroy(struct controls *controls)
{
    free(controls);
}

static struct unit *unit_with_id(struct controls *controls, const char *id)
{
    for (struct unit *unit = controls->units; unit < controls->units + CONTROLS_DEVICES; unit++) {
        if (unit->plugged && strcmp(unit->id, id) == 0) {
            return unit;
        }
    }
    return NULL;
}

/* One with no last words and no place to keep, if there is such; NULL if all are plugged in. */
static struct unit *spare_unit(struct controls *controls)
{
    struct unit *spare = NULL;
    for (struct unit *unit = controls->units; unit < controls->units + CONTROLS_DEVICES; unit++) {
        if (!unit->plugged && !unit->active && !unit->place.kept) {
            return unit;
        }
        if (!unit->plugged && (!spare || spare->place.kept)) {
            spare = unit;
        }
    }
    return spare;
}

bool controls_plug(struct controls *controls, const char *id, const struct device *device)
{
    struct unit *unit = spare_unit(controls);
    if (!unit || strlen(id) >= CONTROLS_ID_BYTES || unit_with_id(controls, id)) {
        return false;
    }
    struct device placed = *device;
    if (!placed.address.port[0]) {
        snprintf(placed.address.port, DEVICE_PORT_BYTES, "none/%d", (int)(unit - controls->units));
    }
    struct place place = seating_arrive(controls->units, &placed);
    unit_plug(unit, id, &placed);
    unit->place = place;
    unit->trusted = controls->trusts_all;
    return true;
}

bool controls_event(struct controls *controls, const char *id, struct event event)
{
    struct unit *unit = unit_with_id(controls, id);
    if (unit) {
        unit_event(unit, event);
    }
    return unit != NULL;
}

bool controls_unplug(struct controls *controls, const char *id)
{
    struct unit *unit = unit_with_id(controls, id);
    if (unit) {
        unit->plugged = false;
        unit->active = true;
        seating_leave(controls->units);
    }
    return unit != NULL;
}

void controls_set(struct controls *controls, enum control control, bool down, int64_t now_ns)
{
    contact_set_untimed(&controls->direct[control], down, now_ns);
    controls->direct_coin_used |= control_in(CONTROLS_OF_COINS, control);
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

static void sample_direct(struct controls *controls, struct sample *sample)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        struct contact *contact = &controls->direct[control];
        bool held = contact_held(contact);
        if (held || contact->pulses > 0) {
            bool is_button = control < CONTROL_COIN1 && control % SEAT_KEYS >= KEY_OF_A;
            sample->input.any_button |= held && is_button;
            sample_contact(sample, contact, control, held);
        }
    }
}

struct input controls_sample(struct controls *controls, const struct controls_context *context,
                             int64_t now_ns)
{
    struct sample sample = {.context = context, .now_ns = now_ns, .input.drops = controls->drops};
    controls->drops = 0;
    moved_follow(controls->units, context->setup);
    seating_assign(controls->units, context);
    for (struct unit *unit = controls->units; unit < controls->units + CONTROLS_DEVICES; unit++) {
        if (unit->active && !unit->plugged) {
            unit_release(unit, now_ns);
        }
        if (unit->kind == DEVICE_TOUCH) {
            fingers_add_panel(&controls->fingers, &unit->panel, unit->device.address.model, context,
                              &sample.input);
            sample.input.touchscreen |= unit->plugged;
            unit->active = false;
        } else if (unit->active) {
            sample_unit(&sample, unit);
        }
    }
    sample_direct(controls, &sample);
    fingers_finish(&controls->fingers, context, &sample.input);
    sample_finish(&sample, controls->held);
    controls->held = sample.input.held;
    return sample.input;
}
