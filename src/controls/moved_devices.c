#include "controls/moved_devices.h"

#include <stdio.h>
#include <string.h>

/* The nodes of one device have the same port up to the rank. */
static int path_length(const struct device_address *address)
{
    return (int)strcspn(address->port, "/");
}

static bool same_device(const struct device_address *a, const struct device_address *b)
{
    return device_same_model(a->model, b->model) && path_length(a) == path_length(b) &&
           memcmp(a->port, b->port, path_length(a)) == 0;
}

static bool is_taught(const struct control_setup *setup, const struct device_address *address)
{
    for (int i = 0; i < setup->binding_count; i++) {
        if (same_device(&setup->bindings[i].physical.device, address)) {
            return true;
        }
    }
    return false;
}

static bool is_plugged(const struct device_state states[], const struct device_address *address)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        if (states[i].plugged && same_device(&states[i].device.address, address)) {
            return true;
        }
    }
    return false;
}

static bool has_untaught_sibling(const struct device_state states[],
                                 const struct control_setup *setup,
                                 const struct device_address *address)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        const struct device_address *other = &states[i].device.address;
        if (states[i].plugged && device_same_model(other->model, address->model) &&
            !same_device(other, address) && !is_taught(setup, other)) {
            return true;
        }
    }
    return false;
}

/* The one taught address of that device's model that is empty; NULL if none is, or several are. */
static const struct device_address *vacated(const struct device_state states[],
                                            struct device_state *state,
                                            const struct control_setup *setup)
{
    const struct device_address *empty = NULL;
    bool model_taught = false;
    for (int i = 0; i < setup->binding_count; i++) {
        const struct device_address *taught = &setup->bindings[i].physical.device;
        bool same_model = device_same_model(taught->model, state->device.address.model);
        model_taught |= same_model;
        if (same_model && !is_plugged(states, taught)) {
            if (empty && !same_device(empty, taught)) {
                return NULL;
            }
            empty = taught;
        }
    }
    state->is_extra |= model_taught && !empty;
    return empty;
}

static void follow(const struct device_state states[], struct device_state *state,
                   const struct control_setup *setup)
{
    const struct device_address *own = &state->device.address;
    const struct device_address *old = is_taught(setup, own) ? NULL : vacated(states, state, setup);
    struct device_address address = *own;
    if (old && !state->is_extra && !has_untaught_sibling(states, setup, own)) {
        snprintf(address.port, sizeof address.port, "%.*s%s", path_length(old), old->port,
                 own->port + path_length(own));
    }
    state->taught_as = address;
}

void moved_devices_follow(struct device_state states[CONTROLS_DEVICES],
                          const struct control_setup *setup)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        if (states[i].plugged) {
            follow(states, &states[i], setup);
        }
    }
}
