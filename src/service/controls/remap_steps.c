/* Which steps the wizard has, and which inputs are free for them. */
#include "service/controls/remap_wizard.h"

#include <linux/input-event-codes.h>

#include "controls/device_class.h"

static bool has_spinner(const struct controls *controls)
{
    const struct device *device;
    for (int i = 0; (device = controls_device(controls, i)); i++) {
        if (device_spins(device)) {
            return true;
        }
    }
    return false;
}

static struct remap_step *add_step(struct remap_wizard *wizard, enum control control)
{
    struct remap_step *step = &wizard->steps[wizard->count++];
    *step = (struct remap_step){.control = control, .unanswered = wizard->count};
    return step;
}

static void add_run(struct remap_wizard *wizard, enum control first, enum control last)
{
    for (enum control control = first; control <= last; control++) {
        add_step(wizard, control);
    }
}

static void add_seat(struct remap_wizard *wizard, int seat, bool spinner)
{
    add_run(wizard, control_of_seat(seat, KEY_OF_UP), control_of_seat(seat, KEY_OF_START));
    if (spinner) {
        add_step(wizard, control_of_seat(seat, KEY_OF_RIGHT))->spinner = true;
    }
}

/* A slot that stays silent was the last. */
static void add_coins(struct remap_wizard *wizard)
{
    int end = wizard->count + COIN_SLOTS;
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        add_step(wizard, CONTROL_COIN1 + slot)->unanswered = end;
    }
}

/* So was a player whose first control stays silent, unless that is player 1. */
static void add_whole(struct remap_wizard *wizard, bool spinner)
{
    int each = SEAT_KEYS + spinner;
    for (int seat = 0; seat < SEATS; seat++) {
        add_seat(wizard, seat, spinner);
        if (seat > 0) {
            wizard->steps[seat * each].unanswered = SEATS * each;
        }
    }
    add_coins(wizard);
    add_step(wizard, CONTROL_TEST);
}

void remap_plan(struct remap_wizard *wizard, enum remap_scope scope,
                const struct controls *controls)
{
    bool spinner = has_spinner(controls);
    if (scope == REMAP_WHOLE) {
        add_whole(wizard, spinner);
    } else if (scope == REMAP_COINS) {
        add_coins(wizard);
    } else if (scope == REMAP_SWITCHES) {
        add_run(wizard, CONTROL_SERVICE, CONTROL_MUTE_EFFECTS);
    } else {
        add_seat(wizard, (int)scope - REMAP_SEAT1, spinner);
    }
}

enum control remap_learnt_as(const struct remap_wizard *wizard,
                             const struct physical_input *physical)
{
    for (int i = 0; i < wizard->at; i++) {
        struct physical_input other = wizard->steps[i].physical;
        other.source.sign = wizard->steps[i].spinner ? physical->source.sign : other.source.sign;
        if (wizard->steps[i].learnt && physical_input_same(&other, physical)) {
            return wizard->steps[i].control;
        }
    }
    return CONTROL_NONE;
}

/*
 * A keyboard's keys for players 3 and 4 are spare on most cabinets. So is a stick's button once
 * another has its job, though the stick has its old seat until the wizard is over.
 */
static bool is_spare(const struct remap_wizard *wizard, const struct physical_input *physical,
                     enum control by_default)
{
    if (physical->source.type == EVENT_KEY && physical->source.code < BTN_MISC) {
        return by_default >= control_of_seat(2, KEY_OF_UP);
    }
    return control_setup_taught(&wizard->draft, &physical->device) &
           control_any_seat(by_default % SEAT_KEYS);
}

enum control remap_players_use(const struct service *service, const struct remap_wizard *wizard,
                               const struct physical_input *physical)
{
    struct controls_context context = *&service->core->context;
    context.setup = &wizard->draft;
    enum control control = controls_lookup(service->core->controls, &context, physical);
    bool spare =
        !control_setup_find(&wizard->draft, physical) && is_spare(wizard, physical, control);
    return control_in(CONTROLS_OF_SEATS, control) && !spare ? control : CONTROL_NONE;
}
