/* What the controls can tell the operator about the devices. */
#include "controls/layout.h"
#include "controls/meaning.h"
#include "controls/state.h"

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

enum control controls_lookup(const struct controls *controls,
                             const struct controls_context *context,
                             const struct physical_input *physical)
{
    const struct unit *unit = unit_find(controls->units, &physical->device);
    bool presses = unit && physical->source.type != EVENT_REL;
    return presses ? meaning_of(unit, physical->source, context) : CONTROL_NONE;
}
