/* What the controls can tell the operator about the devices. */
#include "controls/controls.h"
#include "controls/keymap.h"
#include "controls/mapping.h"
#include "controls/private.h"

static const struct device_state *nth_plugged(const struct controls *controls, int index)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        if (controls->states[i].plugged && index-- == 0) {
            return &controls->states[i];
        }
    }
    return NULL;
}

const struct device *controls_device(const struct controls *controls, int index)
{
    const struct device_state *state = nth_plugged(controls, index);
    return state ? &state->device : NULL;
}

static const char *role_of_keys(const struct device_state *state)
{
    for (int code = 0; code < DEVICE_KEYS; code++) {
        if (state->device.keys[code] && keymap_control(&state->device, code) != CONTROL_NONE) {
            return "KEYS";
        }
    }
    return device_spins(&state->device) ? "SPINNER" : "NOT USED";
}

const char *controls_device_role(const struct controls *controls, int index)
{
    static const char *const players[][SEATS + 1] = {
        {"NOT USED", "NOT USED", "NOT USED", "NOT USED", "NOT USED"},
        {"PLAYER 1", "PLAYER 2", "PLAYER 3", "PLAYER 4", "NOT USED"},
        {"PLAYERS 1+2", "PLAYERS 2+3", "PLAYERS 3+4", "PLAYER 4", "NOT USED"},
    };
    const struct device_state *state = nth_plugged(controls, index);
    if (state->class == DEVICE_KEYBOARD) {
        return role_of_keys(state);
    }
    return state->class == DEVICE_TOUCH
               ? "TOUCH"
               : players[device_class_seats(state->class)][state->reservation.seat];
}

enum control controls_lookup(const struct controls *controls,
                             const struct controls_context *context,
                             const struct physical_input *physical)
{
    const struct device_state *state = device_state_find(controls->states, &physical->device);
    bool presses = state && physical->source.type != EVENT_REL;
    return presses ? mapping_control(state, physical->source, context) : CONTROL_NONE;
}
