/*
 * From the factory, an I-PAC sends coin 1's key for button 1 while start 1 is held, and says
 * nothing of the start. No program can tell that from a coin, so the operator tries it.
 */
#include <linux/input-event-codes.h>

#include "controls/device_class.h"
#include "service/controls/diagram.h"
#include "service/controls/pages.h"
#include "service/controls/wizard_prompt.h"
#include "sound/jingles.h"

#define CHORD                                                                                      \
    (control_bit(control_of_seat(0, KEY_OF_START)) | control_bit(control_of_seat(0, KEY_OF_A)))

/* The chord's own start must not dismiss the outcome. */
#define IGNORE_INPUT_TICKS TICKS_OF_SECONDS(1)

enum outcome {
    ASKING,
    SAFE,
    CAUGHT,
    UNTRIED
};

static const struct {
    struct wizard_prompt prompt;
    int seconds;
} screens[] = {
    [ASKING] = {{WORD_IPAC_CHECK, WORD_PRESS_SHIFTED_COIN, WORD_PUT_NO_COIN, WORD_IPAC_CHECK_HELP,
                 .ramp = RAMP_ORANGE},
                15},
    [SAFE] = {{WORD_SAFE, WORD_MAKES_NO_COIN, .ramp = RAMP_GREEN}, 2},
    [CAUGHT] = {{WORD_FREE_COINS, WORD_SLOT_SWITCHED_OFF, WORD_NONE, WORD_FREE_COINS_HELP,
                 .ramp = RAMP_RED},
                30},
    [UNTRIED] = {{WORD_NOT_CHECKED, WORD_COIN_DOES_NOT_COUNT, WORD_NONE, WORD_NOT_CHECKED_HELP,
                  .ramp = RAMP_RED},
                 5},
};

struct check {
    enum outcome outcome;
    int ticks;
    struct binding suspect; /* the coin that was taught on the shift's key, if one was */
};

/* The suspect is switched off until it is proven safe, however the check ends. */
static void switch_off_suspect(struct service *service, struct check *check)
{
    const struct control_setup *setup = &service->core->records.controls;
    for (int i = 0; i < setup->binding_count; i++) {
        struct binding binding = setup->bindings[i];
        if (device_is_ipac(binding.physical.device.model) &&
            binding.physical.source.code == KEY_5 &&
            control_in(CONTROLS_OF_COINS, binding.control)) {
            check->suspect = binding;
            control_setup_bind(&core_change_records(service->core)->controls, &binding.physical,
                               CONTROL_NONE);
            return;
        }
    }
}

static enum outcome judge(struct service *service, const struct check *check)
{
    const struct input *input = &service->core->input;
    const struct physical_input *physical = &input->raw.physical;
    if ((input->held & CHORD) == CHORD) {
        return SAFE;
    }
    if (!input->raw.pressed || physical->source.type != EVENT_KEY) {
        return ASKING;
    }
    enum control control =
        controls_lookup(service->core->controls, &service->core->context, physical);
    if (control_in(CONTROLS_OF_CREDIT, control) ||
        physical_input_same(physical, &check->suspect.physical)) {
        control_setup_bind(&core_change_records(service->core)->controls, physical, CONTROL_NONE);
        return CAUGHT;
    }
    return control == CONTROL_NONE && physical->source.code == KEY_5 ? SAFE : ASKING;
}

static void conclude(struct service *service, struct check *check, enum outcome outcome)
{
    if (outcome == SAFE && control_in(CONTROLS_OF_COINS, check->suspect.control)) {
        control_setup_bind(&core_change_records(service->core)->controls, &check->suspect.physical,
                           check->suspect.control);
    }
    *check = (struct check){.outcome = outcome};
    cue_effect(&service->core->cues, outcome == SAFE ? &BLIP_CHOOSE : &BLIP_REFUSE, 0);
}

static void check_tick(struct service *service)
{
    struct check *check = (struct check *)service->state;
    bool over = ++check->ticks >= TICKS_OF_SECONDS(screens[check->outcome].seconds);
    service->busy = true;
    if (check->outcome == ASKING) {
        if (check->ticks == 1) {
            switch_off_suspect(service, check);
        }
        enum outcome outcome = over ? UNTRIED : judge(service, check);
        if (outcome != ASKING) {
            conclude(service, check, outcome);
        }
    } else if (over) {
        page_back(service);
    } else if (check->ticks > IGNORE_INPUT_TICKS) {
        page_leave_on_request(service);
    }
}

static void check_draw(const struct service *service, struct draw_list *list)
{
    const struct check *check = (const struct check *)service->state;
    struct wizard_prompt prompt = screens[check->outcome].prompt;
    prompt.time_left =
        1 - (float)check->ticks / (float)TICKS_OF_SECONDS(screens[check->outcome].seconds);
    struct vec centre = wizard_prompt_draw(list, &prompt);
    if (check->outcome == ASKING) {
        diagram_draw(list, &(struct diagram){.lit = CHORD}, centre, 2);
    } else {
        wizard_prompt_draw_verdict(list, centre, check->outcome == SAFE);
    }
}

const struct page PAGE_SHIFT_CHECK = {
    .title = WORD_IPAC_CHECK, .tick = check_tick, .draw = check_draw, .bare = true};
