#include "controls/sample.h"

#include <stdlib.h>
#include <string.h>

#include "controls/meaning.h"

/* A relative axis has been turned on purpose once it has gone this far. */
#define TURN_COUNTS 5

void sample_contact(struct sample *sample, struct contact *contact, enum control control,
                    float strength)
{
    struct input *input = &sample->input;
    contact_advance(contact, sample->now_ns);
    int presses = control_in(CONTROLS_OF_CREDIT, control) ? contact->pulses : contact->presses;
    if (control != CONTROL_NONE) {
        input->held |= contact_held(contact) || presses > 0 ? control_bit(control) : 0;
        input->pressed |= presses > 0 ? control_bit(control) : 0;
        sample->strengths[control] = fmaxf(sample->strengths[control], strength);
    }
    if (control_in(CONTROLS_OF_COINS, control)) {
        input->coin_pulses[control - CONTROL_COIN1] += presses;
    }
    contact->presses = contact->pulses = 0;
}

static void sample_source(struct sample *sample, struct unit *unit, struct source source,
                          struct contact *contact, float strength)
{
    enum control control = meaning_of(unit, source, sample->context);
    unit->active = true;
    unit->place.pinned |= sample->context->playing && control_in(CONTROLS_OF_SEATS, control);
    sample_contact(sample, contact, control, strength);
}

/* The tick's first press is its raw input, but a turn gives way to any press. */
static void announce(struct sample *sample, struct unit *unit, struct source source,
                     const struct contact *contact)
{
    struct raw_input *raw = &sample->input.raw;
    if (!raw->pressed || raw->physical.source.type == EVENT_REL) {
        raw->pressed = true;
        raw->physical = unit_input(unit, source);
        memcpy(raw->port, unit->device.address.port, sizeof raw->port);
        unit->announced = contact;
    }
}

static void announce_pulses(struct sample *sample, const struct unit *unit, struct source source,
                            int pulses)
{
    struct raw_input *raw = &sample->input.raw;
    if (pulses > raw->pulses) {
        raw->pulses = pulses;
        raw->pulsed = unit_input(unit, source);
    }
}

static void sample_key(struct sample *sample, struct unit *unit, int code)
{
    struct contact *contact = &unit->keys[code];
    struct source source = {EVENT_KEY, code, 0};
    bool held = contact_held(contact);
    if (!held && contact->pulses == 0) {
        return;
    }
    if (contact->presses > 0) {
        announce(sample, unit, source, contact);
        sample->input.stirred |= unit->kind != DEVICE_IGNORED;
    }
    contact_advance(contact, sample->now_ns);
    announce_pulses(sample, unit, source, contact->pulses);
    sample->input.any_button |= held && unit->kind != DEVICE_IGNORED;
    sample_source(sample, unit, source, contact, held);
}

/* An axis that moves while the last press lasts is only its echo, or a slip into a diagonal. */
static void sample_way(struct sample *sample, struct unit *unit, int code, int sign)
{
    struct axis *axis = &unit->axes[code];
    struct contact *contact = &axis_way(axis, sign)->contact;
    struct source source = {EVENT_ABS, code, sign};
    bool echo = unit->announced && unit->announced != contact && unit->announced->down;
    if (axis_take_push(axis, sign, sample->now_ns) && !echo) {
        announce(sample, unit, source, contact);
        announce_pulses(sample, unit, source, 1);
    }
    float strength = axis_strength(axis, sign);
    if (strength > 0 || contact->pulses > 0) {
        sample_source(sample, unit, source, contact, strength);
    }
}

static void sample_wheel(struct sample *sample, struct unit *unit, int code)
{
    struct unit_wheel *wheel = &unit->wheels[code];
    if (wheel->counts == 0) {
        return;
    }
    struct spinner spinner = meaning_of_wheel(unit, code, sample->context);
    if (spinner.seat != NO_SEAT) {
        sample->input.spin[spinner.seat] += spinner.sign * wheel->counts;
        sample->input.stirred = true;
    }
    wheel->travel += wheel->counts;
    wheel->counts = 0;
    if (abs(wheel->travel) >= TURN_COUNTS) {
        if (!sample->input.raw.pressed) {
            announce(sample, unit, (struct source){EVENT_REL, code, wheel->travel < 0 ? -1 : 1},
                     NULL);
        }
        wheel->travel = 0;
    }
}

void sample_unit(struct sample *sample, struct unit *unit)
{
    unit->active = false;
    for (int code = 0; code < DEVICE_KEYS; code++) {
        sample_key(sample, unit, code);
    }
    for (int code = 0; code < DEVICE_AXES; code++) {
        sample_way(sample, unit, code, -1);
        sample_way(sample, unit, code, 1);
    }
    for (int code = 0; code < DEVICE_WHEELS; code++) {
        sample_wheel(sample, unit, code);
    }
}

void sample_finish(struct sample *sample, control_set held_before)
{
    sample->input.stirred |= sample->input.pressed || sample->input.held != held_before;
    for (int seat = 0; seat < SEATS; seat++) {
        const float *keys = &sample->strengths[control_of_seat(seat, 0)];
        sample->input.stick[seat] =
            vec(keys[KEY_OF_RIGHT] - keys[KEY_OF_LEFT], keys[KEY_OF_DOWN] - keys[KEY_OF_UP]);
    }
}
