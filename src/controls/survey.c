/* What the controls can tell the operator about the devices. */
#include <linux/input-event-codes.h>

#include "controls/layout.h"
#include "controls/meaning.h"
#include "controls/state.h"

static const struct unit *unit_at(const struct controls *controls,
                                  const struct device_address *address)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        const struct unit *unit = &controls->units[i];
        if (unit->plugged && device_same_address(&unit->device.address, address)) {
            return unit;
        }
    }
    return NULL;
}

static const struct unit *nth_unit(const struct controls *controls, int index)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        if (controls->units[i].plugged && index-- == 0) {
            return &controls->units[i];
        }
    }
    return NULL;
}

const struct device *controls_device(const struct controls *controls, int index)
{
    const struct unit *unit = nth_unit(controls, index);
    return unit ? &unit->device : NULL;
}

static const char *role_of_keys(const struct unit *unit)
{
    for (int code = 0; code < DEVICE_KEYS; code++) {
        if (unit->device.keys[code] && layout_of_keyboard(code) != CONTROL_NONE) {
            return "KEYS";
        }
    }
    return device_spins(&unit->device) ? "SPINNER" : "NOT USED";
}

const char *controls_device_role(const struct controls *controls, int index)
{
    static const char *const players[][SEATS + 1] = {
        {"NOT USED", "NOT USED", "NOT USED", "NOT USED", "NOT USED"},
        {"PLAYER 1", "PLAYER 2", "PLAYER 3", "PLAYER 4", "NOT USED"},
        {"PLAYERS 1+2", "PLAYERS 2+3", "PLAYERS 3+4", "PLAYER 4", "NOT USED"},
    };
    const struct unit *unit = nth_unit(controls, index);
    if (unit->kind == DEVICE_KEYBOARD) {
        return role_of_keys(unit);
    }
    return unit->kind == DEVICE_TOUCH ? "TOUCH"
                                      : players[device_kind_seats(unit->kind)][unit->place.seat];
}

enum control controls_meaning(const struct controls *controls,
                              const struct controls_context *context, const struct wire *wire)
{
    const struct unit *unit = unit_at(controls, &wire->device);
    bool presses = unit && wire->source.type != EVENT_REL;
    return presses ? meaning_of(unit, wire->source, context) : CONTROL_NONE;
}

static bool taught_coin_is_missing(const struct controls *controls,
                                   const struct control_setup *setup)
{
    for (int i = 0; i < setup->binding_count; i++) {
        const struct binding *binding = &setup->bindings[i];
        if (control_in(CONTROLS_OF_COINS, binding->control) &&
            !unit_at(controls, &binding->wire.device)) {
            return true;
        }
    }
    return false;
}

/* The wire that a factory I-PAC has for coin 1 and, shifted, for button 1; false with no I-PAC. */
static bool find_ipac_coin(const struct controls *controls, struct wire *coin)
{
    for (int i = 0; i < CONTROLS_DEVICES; i++) {
        const struct unit *unit = &controls->units[i];
        if (unit->plugged && device_is_ipac(unit->device.address.model) &&
            unit->device.keys[KEY_5]) {
            *coin = unit_wire(unit, (struct source){EVENT_KEY, KEY_5, 0});
            return true;
        }
    }
    return false;
}

const char *controls_coin_problem(const struct controls *controls,
                                  const struct controls_context *context)
{
    if (!context->paid) {
        return NULL;
    }
    if (taught_coin_is_missing(controls, context->setup)) {
        return "a coin slot's encoder is not on the port where it was taught: "
               "plug it in there, or teach the coins again";
    }
    struct wire coin;
    if ((control_setup_taught(context->setup, NULL) & CONTROLS_OF_COINS) ||
        !find_ipac_coin(controls, &coin)) {
        return NULL;
    }
    return control_setup_find(context->setup, &coin)
               ? "the I-PAC's COIN 1 does not count, as players can send it: "
                 "wire the slot to COIN 2 and teach the coins again"
               : "the I-PAC may send a coin for start 1 with button 1: "
                 "teach the coins on the pricing page";
}

enum coin_state controls_coin_state(const struct controls *controls,
                                    const struct controls_context *context)
{
    return taught_coin_is_missing(controls, context->setup) ? COINS_ABSENT : COINS_READY;
}
