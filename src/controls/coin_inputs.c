/* Whether the coin inputs are there, and can be relied on. */
#include <linux/input-event-codes.h>

#include "controls/controls.h"
#include "controls/mapping.h"
#include "controls/private.h"

struct taught_coins {
    bool present, absent;
};

static struct taught_coins find_taught(const struct controls *controls,
                                       const struct control_setup *setup)
{
    struct taught_coins coins = {0};
    for (int i = 0; i < setup->binding_count; i++) {
        const struct binding *binding = &setup->bindings[i];
        if (control_in(CONTROLS_OF_COINS, binding->control)) {
            bool present = device_state_find(controls->states, &binding->physical.device) != NULL;
            coins.present |= present;
            coins.absent |= !present;
        }
    }
    return coins;
}

static bool has_coin_pin(const struct device_state *state, const struct controls_context *context)
{
    for (int code = 0; code <= KEY_P; code++) {
        if (state->device.keys[code] &&
            control_in(CONTROLS_OF_COINS,
                       mapping_control(state, (struct source){EVENT_KEY, code, 0}, context))) {
            return true;
        }
    }
    return false;
}

static bool has_own_coin_switch(const struct controls *controls,
                                const struct controls_context *context)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        const struct device_state *state = &controls->states[i];
        if (state->plugged && device_is_gpio(&state->device) && has_coin_pin(state, context)) {
            return true;
        }
    }
    return controls->trusts_all || controls->direct_coin_used;
}

enum coin_state controls_coin_state(const struct controls *controls,
                                    const struct controls_context *context)
{
    struct taught_coins taught = find_taught(controls, context->setup);
    if (taught.absent) { /* the slots share one lockout, so one that is missing shuts them all */
        return COINS_ABSENT;
    }
    bool ready =
        taught.present || has_own_coin_switch(controls, context) || context->standard_coins;
    return ready ? COINS_READY : COINS_UNTAUGHT;
}

/* The shift check leaves a binding that does nothing on the key that a factory I-PAC sends. */
static bool ipac_coin_is_off(const struct control_setup *setup)
{
    for (int i = 0; i < setup->binding_count; i++) {
        const struct binding *binding = &setup->bindings[i];
        if (binding->control == CONTROL_NONE && binding->physical.source.code == KEY_5 &&
            device_is_ipac(binding->physical.device.model)) {
            return true;
        }
    }
    return false;
}

const char *controls_coin_problem(const struct controls *controls,
                                  const struct controls_context *context)
{
    struct taught_coins taught = find_taught(controls, context->setup);
    if (!context->paid || (taught.present && !taught.absent)) {
        return NULL;
    }
    if (taught.absent) {
        return "a coin slot's encoder is missing: "
               "plug it into the port where it was taught, or teach the coins again";
    }
    if (ipac_coin_is_off(context->setup)) {
        return "the I-PAC's COIN 1 has not passed its check: "
               "teach the coins again, with the slot on COIN 2 if it fails";
    }
    if (context->standard_coins && !controls->trusts_all) {
        return "coins are not taught, so the takings are at risk: teach them on the pricing page";
    }
    return has_own_coin_switch(controls, context)
               ? NULL
               : "no coins are taken until they are taught on the pricing page";
}
