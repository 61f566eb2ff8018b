#include "controls/setup.h"

#include <string.h>

/* The control that a binding presses, as a set. A spinner presses none. */
static control_set pressed_by(const struct binding *binding)
{
    bool presses = binding->control != CONTROL_NONE && binding->physical.source.type != EVENT_REL;
    return presses ? control_bit(binding->control) : 0;
}

static void remove_binding(struct control_setup *setup, const struct binding *binding)
{
    int index = (int)(binding - setup->bindings);
    setup->binding_count--;
    memmove(&setup->bindings[index], binding + 1, (setup->binding_count - index) * sizeof *binding);
    memset(&setup->bindings[setup->binding_count], 0, sizeof *binding);
}

static void unbind(struct control_setup *setup, const struct physical_input *physical)
{
    const struct binding *binding = control_setup_find(setup, physical);
    if (binding) {
        remove_binding(setup, binding);
    }
}

static const struct binding *least_needed(const struct control_setup *setup)
{
    for (int i = 0; i < setup->binding_count; i++) {
        if (control_in(CONTROLS_OF_SEATS, setup->bindings[i].control)) {
            return &setup->bindings[i];
        }
    }
    return &setup->bindings[0];
}

void control_setup_bind(struct control_setup *setup, const struct physical_input *physical,
                        enum control control)
{
    struct binding binding = {*physical, control};
    unbind(setup, &binding.physical);
    if (binding.physical.source.type == EVENT_REL) {
        struct physical_input opposite = binding.physical;
        opposite.source.sign *= -1;
        unbind(setup, &opposite);
    }
    if (setup->binding_count == SETUP_BINDINGS) {
        remove_binding(setup, least_needed(setup));
    }
    setup->bindings[setup->binding_count++] = binding;
}

void control_setup_forget(struct control_setup *setup, control_set controls)
{
    for (int i = setup->binding_count - 1; i >= 0; i--) {
        if (pressed_by(&setup->bindings[i]) & controls) {
            remove_binding(setup, &setup->bindings[i]);
        }
    }
}

void control_setup_forget_spinners(struct control_setup *setup)
{
    for (int i = setup->binding_count - 1; i >= 0; i--) {
        if (setup->bindings[i].physical.source.type == EVENT_REL) {
            remove_binding(setup, &setup->bindings[i]);
        }
    }
}

const struct binding *control_setup_find(const struct control_setup *setup,
                                         const struct physical_input *physical)
{
    for (int i = 0; i < setup->binding_count; i++) {
        if (physical_input_same(&setup->bindings[i].physical, physical)) {
            return &setup->bindings[i];
        }
    }
    return NULL;
}

control_set control_setup_taught(const struct control_setup *setup,
                                 const struct device_address *device)
{
    control_set taught = 0;
    for (int i = 0; i < setup->binding_count; i++) {
        if (!device || device_same_address(&setup->bindings[i].physical.device, device)) {
            taught |= pressed_by(&setup->bindings[i]);
        }
    }
    return taught;
}

/* touchscreen_count if it has not been calibrated. */
static int calibration_index(const struct control_setup *setup, struct device_model model)
{
    int index = 0;
    while (index < setup->touchscreen_count &&
           !device_same_model(setup->touchscreens[index].model, model)) {
        index++;
    }
    return index;
}

void control_setup_calibrate(struct control_setup *setup, struct device_model model,
                             struct calibration calibration)
{
    int index = calibration_index(setup, model);
    if (index == SETUP_TOUCHSCREENS) {
        index--;
        memmove(&setup->touchscreens[0], &setup->touchscreens[1],
                index * sizeof setup->touchscreens[0]);
    }
    setup->touchscreens[index] = (struct touch_setup){model, calibration};
    setup->touchscreen_count = max_int(setup->touchscreen_count, index + 1);
}

struct calibration control_setup_calibration(const struct control_setup *setup,
                                             struct device_model model)
{
    int index = calibration_index(setup, model);
    return index < setup->touchscreen_count ? setup->touchscreens[index].calibration
                                            : CALIBRATION_NONE;
}
