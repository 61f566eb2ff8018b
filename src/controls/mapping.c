#include "controls/mapping.h"

#include <linux/input-event-codes.h>

#include "controls/keymap.h"

#define SECOND_SEAT (1U << 1)

static const struct binding *binding_of(const struct device_state *state, struct source source,
                                        const struct control_setup *setup)
{
    struct physical_input physical = device_state_input(state, source);
    return control_setup_find(setup, &physical);
}

/* An encoder's mode button moves its stick between axes and hat, so a binding holds for both. */
static const struct binding *binding_of_other_mode(const struct device_state *state,
                                                   struct source source,
                                                   const struct control_setup *setup)
{
    bool on_axes = source.code == ABS_X || source.code == ABS_Y;
    bool on_hat = source.code == ABS_HAT0X || source.code == ABS_HAT0Y;
    if (source.type != EVENT_ABS || !(on_axes || on_hat)) {
        return NULL;
    }
    source.code += on_axes ? ABS_HAT0X : -ABS_HAT0X;
    const struct binding *binding = binding_of(state, source, setup);
    return binding && control_in(CONTROLS_OF_SEATS, binding->control) ? binding : NULL;
}

static enum control keyboard_default(const struct device_state *state, int code,
                                     const struct controls_context *context)
{
    bool wasd_is_spare = context->playing && !(context->seats_in_game & SECOND_SEAT);
    enum control wasd = wasd_is_spare ? keymap_wasd(&state->device, code) : CONTROL_NONE;
    return wasd != CONTROL_NONE ? wasd : keymap_control(&state->device, code);
}

static enum control default_of(const struct device_state *state, struct source source,
                               const struct controls_context *context)
{
    if (device_class_seats(state->class) > 0) {
        return stick_map_control(&state->map, state->reservation.seat, source);
    }
    if (state->class == DEVICE_KEYBOARD && source.type == EVENT_KEY) {
        return keyboard_default(state, source.code, context);
    }
    return CONTROL_NONE;
}

/* Whether an untaught coin or service key counts. */
static bool gives_credit(const struct device_state *state, enum control control,
                         control_set taught_here, const struct controls_context *context)
{
    if (context->paid && (state->class == DEVICE_PAD || device_is_numbered_pad(&state->device))) {
        return false; /* it is Select, in a player's hand */
    }
    if (state->trusted || device_is_gpio(&state->device)) {
        return true;
    }
    bool coins_taught = control_setup_taught(context->setup, NULL) & CONTROLS_OF_COINS;
    bool on_coin_door = control == CONTROL_SERVICE && (taught_here & CONTROLS_OF_COINS);
    return (!context->paid || context->standard_coins) && (!coins_taught || on_coin_door);
}

static bool default_applies(const struct device_state *state, enum control control,
                            const struct controls_context *context)
{
    control_set taught_here = control_setup_taught(context->setup, &state->taught_as);
    if (control_in(taught_here, control)) {
        return false;
    }
    if (control_in(CONTROLS_OF_CREDIT, control)) {
        return gives_credit(state, control, taught_here, context);
    }
    return control != CONTROL_TILT || context->paid;
}

enum control mapping_control(const struct device_state *state, struct source source,
                             const struct controls_context *context)
{
    const struct binding *binding = binding_of(state, source, context->setup);
    if (!binding) {
        binding = binding_of_other_mode(state, source, context->setup);
    }
    if (binding) {
        return binding->control;
    }
    enum control control = default_of(state, source, context);
    return default_applies(state, control, context) ? control : CONTROL_NONE;
}

/* An untaught spinner belongs to its stick's player, or else to the first who is playing. */
static int default_spinner_seat(const struct device_state *state,
                                const struct controls_context *context)
{
    if (device_class_seats(state->class) > 0) {
        return state->reservation.seat;
    }
    return context->playing && context->seats_in_game ? __builtin_ctz(context->seats_in_game) : 0;
}

struct spinner mapping_spinner(const struct device_state *state, int code,
                               const struct controls_context *context)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        const struct binding *binding =
            binding_of(state, (struct source){EVENT_REL, code, sign}, context->setup);
        if (binding) {
            return (struct spinner){min_int((int)binding->control / SEAT_KEYS, NO_SEAT), sign};
        }
    }
    bool spins = device_axis_spins(code) && state->class != DEVICE_IGNORED;
    return (struct spinner){spins ? default_spinner_seat(state, context) : NO_SEAT, 1};
}
