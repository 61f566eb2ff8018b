/* Gathers one tick's input from the devices. */
#pragma once

#include "controls/device_state.h"

struct sampler {
    const struct controls_context *context;
    int64_t now_ns;
    struct input input;
    float strengths[CONTROL_COUNT]; /* the furthest that each control is pushed, 0 to 1 */
};

/* These take what has happened since the last tick. */
void sampler_add_contact(struct sampler *sampler, struct contact *contact, enum control control,
                         float strength);
void sampler_add_device(struct sampler *sampler, struct device_state *state);

/* Works out the sticks, and whether anyone did anything. */
void sampler_finish(struct sampler *sampler, control_set held_before);
