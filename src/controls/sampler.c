#include "controls/sampler.h"

#include <string.h>

#include "controls/mapping.h"

/* A relative axis that goes this far in this time has been turned, and not just nudged. */
#define TURN_COUNTS 8
#define TURN_NS (500 * NS_PER_MS)

void sampler_add_contact(struct sampler *sampler, struct contact *contact, enum control control,
                         float strength)
{
    struct input *input = &sampler->input;
    contact_advance(contact, sampler->now_ns);
    int presses = control_in(CONTROLS_OF_CREDIT, control) ? contact->pulses : contact->presses;
    if (control != CONTROL_NONE) {
        input->held |= contact_held(contact) || presses > 0 ? control_bit(control) : 0;
        input->pressed |= presses > 0 ? control_bit(control) : 0;
        sampler->strengths[control] = fmaxf(sampler->strengths[control], strength);
    }
    if (control_in(CONTROLS_OF_COINS, control)) {
        input->coin_pulses[control - CONTROL_COIN1] += presses;
    }
    contact->presses = contact->pulses = 0;
}

static void sample_source(struct sampler *sampler, struct device_state *state, struct source source,
                          struct contact *contact, float strength)
{
    enum control control = mapping_control(state, source, sampler->context);
    state->dirty = true;
    state->reservation.pinned |=
        sampler->context->playing && control_in(CONTROLS_OF_SEATS, control);
    sampler_add_contact(sampler, contact, control, strength);
}

/* The tick's first press is its raw input, but a turn gives way to any press. */
static void report_press(struct sampler *sampler, struct device_state *state, struct source source,
                         const struct contact *contact)
{
    struct raw_input *raw = &sampler->input.raw;
    if (!raw->pressed || raw->physical.source.type == EVENT_REL) {
        raw->pressed = true;
        raw->physical = device_state_input(state, source);
        memcpy(raw->port, state->device.address.port, sizeof raw->port);
        state->reported = contact;
    }
}

static void report_pulses(struct sampler *sampler, const struct device_state *state,
                          struct source source, int pulses)
{
    struct raw_input *raw = &sampler->input.raw;
    if (pulses > raw->pulses) {
        raw->pulses = pulses;
        raw->pulsed = device_state_input(state, source);
    }
}

static void sample_key(struct sampler *sampler, struct device_state *state, int code)
{
    struct contact *contact = &state->keys[code];
    struct source source = {EVENT_KEY, code, 0};
    bool held = contact_held(contact);
    if (!held && contact->pulses == 0) {
        return;
    }
    if (contact->presses > 0) {
        report_press(sampler, state, source, contact);
        sampler->input.stirred |= state->class != DEVICE_IGNORED;
    }
    contact_advance(contact, sampler->now_ns);
    report_pulses(sampler, state, source, contact->pulses);
    sampler->input.any_button |= held && state->class != DEVICE_IGNORED;
    sample_source(sampler, state, source, contact, held);
}

/* An axis that moves during another press is not reported: it mirrors it, or is a diagonal. */
static void sample_direction(struct sampler *sampler, struct device_state *state, int code,
                             int sign)
{
    struct axis *axis = &state->axes[code];
    struct contact *contact = &axis_direction(axis, sign)->contact;
    struct source source = {EVENT_ABS, code, sign};
    bool echo = state->reported && state->reported != contact && state->reported->down;
    if (axis_take_push(axis, sign, sampler->now_ns) && !echo) {
        report_press(sampler, state, source, contact);
        report_pulses(sampler, state, source, 1);
    }
    float strength = axis_strength(axis, sign);
    if (strength > 0 || contact->pulses > 0) {
        sample_source(sampler, state, source, contact, strength);
    }
}

/* The sign of the turn that this tick's counts complete; 0 if they complete none. */
static int take_turn(struct rel_axis *axis, int64_t now_ns)
{
    if (axis->travel == 0 || now_ns - axis->travel_ns > TURN_NS) {
        axis->travel = 0;
        axis->travel_ns = now_ns;
    }
    axis->travel += axis->counts;
    int sign = (axis->travel >= TURN_COUNTS) - (axis->travel <= -TURN_COUNTS);
    axis->travel = sign ? 0 : axis->travel;
    return sign;
}

static int take_counts(struct rel_axis *axis, int percent)
{
    int hundredths = axis->hundredths + axis->counts * percent;
    axis->hundredths = hundredths % 100;
    axis->counts = 0;
    return hundredths / 100;
}

static void sample_rel_axis(struct sampler *sampler, struct device_state *state, int code)
{
    struct rel_axis *axis = &state->rel_axes[code];
    if (axis->counts == 0) {
        return;
    }
    struct spinner spinner = mapping_spinner(state, code, sampler->context);
    int turn = take_turn(axis, sampler->now_ns);
    int counts = take_counts(axis, sampler->context->spinner_speed);
    if (spinner.seat != NO_SEAT) {
        sampler->input.spin[spinner.seat] += spinner.sign * counts;
        sampler->input.stirred |= turn != 0;
    }
    if (turn && !sampler->input.raw.pressed) {
        report_press(sampler, state, (struct source){EVENT_REL, code, turn}, NULL);
    }
}

void sampler_add_device(struct sampler *sampler, struct device_state *state)
{
    state->dirty = false;
    for (int code = 0; code < DEVICE_KEYS; code++) {
        sample_key(sampler, state, code);
    }
    for (int code = 0; code < DEVICE_AXES; code++) {
        sample_direction(sampler, state, code, -1);
        sample_direction(sampler, state, code, 1);
    }
    for (int code = 0; code < DEVICE_REL_AXES; code++) {
        sample_rel_axis(sampler, state, code);
    }
}

void sampler_finish(struct sampler *sampler, control_set held_before)
{
    sampler->input.stirred |= sampler->input.pressed || sampler->input.held != held_before;
    for (int seat = 0; seat < SEATS; seat++) {
        const float *keys = &sampler->strengths[control_of_seat(seat, 0)];
        sampler->input.stick[seat] =
            vec(keys[KEY_OF_RIGHT] - keys[KEY_OF_LEFT], keys[KEY_OF_DOWN] - keys[KEY_OF_UP]);
    }
}
