#include "app/service_entry.h"

#define LONG_PRESS_TICKS TICKS_OF_SECONDS(5)
#define CORNER_SHARE 0.25f

/* The offer's time runs while it can be seen. A press that began in that time may finish. */
static void count_down_offer(const struct service_entry *entry, struct core *core, bool in_menu)
{
    int *ticks = &core->setup_offer_ticks;
    if (core->tick == 1 && core->machine.storage.is_new) {
        *ticks = SETUP_OFFER_TICKS;
    }
    if (!core_offers_setup(core)) {
        *ticks = 0;
    } else if (!in_menu && core->machine.display.mode.width > 0) {
        *ticks =
            max_int(*ticks - 1, entry->hold_ticks > 0 && entry->hold_ticks <= LONG_PRESS_TICKS);
    }
}

/* A finger that has slid from the top left corner to the top right one, as no resting hand does. */
static bool finger_has_swiped(struct service_entry *entry, const struct core *core)
{
    const struct finger *finger = &core->input.fingers[0];
    struct vec canvas = core->viewport.canvas;
    bool at_top = finger->down && finger->at.y < canvas.y * CORNER_SHARE;
    if (finger->began) {
        entry->swiping = at_top && finger->at.x < canvas.x * CORNER_SHARE;
    }
    return entry->swiping && at_top && finger->at.x > canvas.x * (1 - CORNER_SHARE);
}

/* True once in each press, so that a stuck button cannot keep the menu open. */
static bool long_press_ends(struct service_entry *entry, const struct core *core, bool allowed)
{
    const struct input *input = &core->input;
    control_set buttons =
        control_any_seat(KEY_OF_A) | control_any_seat(KEY_OF_B) | control_any_seat(KEY_OF_START);
    bool touched = core_has_pin(core) ? finger_has_swiped(entry, core) : input_finger_down(input);
    bool held = (input->held & buttons) || input->any_button || touched;
    int ticks = allowed ? entry->hold_ticks + 1 : INT32_MAX;
    entry->hold_ticks = held ? min_int(ticks, LONG_PRESS_TICKS + 1) : 0;
    return entry->hold_ticks == LONG_PRESS_TICKS;
}

bool service_entry_tick(struct service_entry *entry, struct service *service, bool takes_long_press)
{
    struct core *core = service->core;
    count_down_offer(entry, core, service_is_open(service));
    bool long_press = long_press_ends(entry, core, takes_long_press && !service_is_open(service));
    bool by_switch = core_pressed(core, CONTROL_TEST) && !service_is_private(service);
    if (by_switch || (long_press && core_has_pin(core))) {
        service_open(service, by_switch);
    } else if (long_press && core_offers_setup(core)) {
        service_open_setup(service, input_finger_down(&core->input));
    } else {
        return false;
    }
    core_enter_screen(core);
    return true;
}
