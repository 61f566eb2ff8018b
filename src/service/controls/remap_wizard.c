#include "service/controls/remap_wizard.h"

#include <stdio.h>

#include "controls/device_class.h"
#include "service/controls/pages.h"
#include "service/controls/wizard_prompt.h"
#include "sound/jingles.h"

#define PRESS_TICKS TICKS_OF_SECONDS(5)
#define COIN_TICKS TICKS_OF_SECONDS(10)
#define CLOSING_TICKS TICKS_OF_SECONDS(2)

/* The push of a stick that opened the page is announced a little later. */
#define IGNORE_INPUT_TICKS 3

_Static_assert(sizeof(struct remap_wizard) <= PAGE_STATE_BYTES, "the wizard is a page's state");

int remap_wait_ticks(const struct remap_wizard *wizard)
{
    if (wizard->at == wizard->count) {
        return CLOSING_TICKS;
    }
    return control_in(CONTROLS_OF_COINS, wizard->steps[wizard->at].control) ? COIN_TICKS
                                                                            : PRESS_TICKS;
}

static void begin(struct service *service, struct remap_wizard *wizard, enum remap_scope scope)
{
    remap_plan(wizard, scope, service->core->controls);
    wizard->draft = service->core->records.controls;
    wizard->ticks_left = remap_wait_ticks(wizard);
}

static void go_to(struct service *service, struct remap_wizard *wizard, int step)
{
    wizard->at = step;
    wizard->coin_candidate.pressed = false;
    wizard->ticks_left = remap_wait_ticks(wizard);
    if (step == wizard->count && wizard->learnt) {
        core_change_records(service->core)->controls = wizard->draft;
    }
}

static void learn(struct service *service, struct remap_wizard *wizard,
                  const struct raw_input *press)
{
    const struct physical_input *physical = &press->physical;
    struct remap_step *step = &wizard->steps[wizard->at];
    bool first_coin =
        control_in(CONTROLS_OF_COINS, step->control) && !(wizard->learnt & CONTROLS_OF_COINS);
    if (!step->spinner) {
        control_setup_forget(&wizard->draft,
                             first_coin ? CONTROLS_OF_COINS : control_bit(step->control));
    }
    control_setup_bind(&wizard->draft, physical, step->control);
    step->learnt = true;
    step->physical = *physical;
    wizard->learnt |= control_bit(step->control);
    wizard_prompt_name_input(service->core->language, press, wizard->note);
    cue_effect(&service->core->cues, &BLIP_CHOOSE, 0);
    go_to(service, wizard, wizard->at + 1);
}

static void refuse(struct service *service, struct remap_wizard *wizard, enum control taken)
{
    char name[ROW_TEXT_BYTES];
    remap_name_control(service->core->language, taken, name);
    snprintf(wizard->note, sizeof wizard->note, word(service->core->language, WORD_THAT_IS_N),
             name);
    wizard->ticks_left = remap_wait_ticks(wizard);
    if (!control_in(CONTROLS_OF_COINS, taken)) { /* a coin may well be several pulses */
        cue_effect(&service->core->cues, &BLIP_REFUSE, 0);
    }
}

static void skip(struct service *service, struct remap_wizard *wizard)
{
    wizard->note[0] = '\0';
    cue_effect(&service->core->cues, &BLIP_MOVE, 0);
    go_to(service, wizard, wizard->steps[wizard->at].unanswered);
}

/* No player's control may become a coin or a switch; there, a player's button skips the step. */
static void handle_press(struct service *service, struct remap_wizard *wizard,
                         const struct physical_input *physical)
{
    const struct remap_step *step = &wizard->steps[wizard->at];
    bool for_player = control_in(CONTROLS_OF_SEATS, step->control);
    enum control players = for_player ? CONTROL_NONE : remap_players_use(service, wizard, physical);
    enum control taken = players != CONTROL_NONE ? players : remap_learnt_as(wizard, physical);
    if (players != CONTROL_NONE && players % SEAT_KEYS >= KEY_OF_A) {
        skip(service, wizard);
    } else if (taken != CONTROL_NONE) {
        refuse(service, wizard, taken);
    } else if (control_in(CONTROLS_OF_COINS, step->control)) {
        wizard->coin_candidate = service->core->input.raw;
    } else {
        learn(service, wizard, &service->core->input.raw);
    }
}

/* A press is learnt as a coin only once it has lasted as long as a coin's pulse. */
static bool candidate_pulsed(const struct remap_wizard *wizard, const struct raw_input *raw)
{
    return wizard->coin_candidate.pressed && raw->pulses > 0 &&
           physical_input_same(&raw->pulsed, &wizard->coin_candidate.physical);
}

static void run_step(struct service *service, struct remap_wizard *wizard)
{
    const struct input *input = &service->core->input;
    const struct nav *nav = &service->core->nav;
    const struct remap_step *step = &wizard->steps[wizard->at];
    if (control_in(CONTROLS_OF_COINS, step->control)) {
        controls_let_coins_in(service);
    }
    bool turned = input->raw.physical.source.type == EVENT_REL;
    if (control_in(input->pressed, CONTROL_TEST) && step->control != CONTROL_TEST) {
        wizard->learnt = 0;
        go_to(service, wizard, wizard->count);
    } else if (input->raw.pressed && turned == step->spinner) {
        handle_press(service, wizard, &input->raw.physical);
    } else if (--wizard->ticks_left == 0 || nav->tapped || nav->choose) {
        skip(service, wizard);
    }
    if (candidate_pulsed(wizard, &input->raw)) {
        learn(service, wizard, &wizard->coin_candidate);
    }
}

/* A slot that has just been learnt is no coin input until the end, but its coins must count. */
static void count_coins(struct service *service, const struct remap_wizard *wizard, bool counted)
{
    const struct raw_input *raw = &service->core->input.raw;
    enum control control = raw->pulses > 0 ? remap_learnt_as(wizard, &raw->pulsed) : CONTROL_NONE;
    if (!counted && control_in(CONTROLS_OF_COINS, control)) {
        controls_add_coins(service->core->controls, (int)control - CONTROL_COIN1, raw->pulses);
    }
}

static bool learnt_ipac_coin(const struct remap_wizard *wizard)
{
    for (int i = 0; i < wizard->count; i++) {
        const struct remap_step *step = &wizard->steps[i];
        if (control_in(wizard->learnt & CONTROLS_OF_COINS, step->control) &&
            device_is_ipac(step->physical.device.model)) {
            return true;
        }
    }
    return false;
}

static void leave(struct service *service, const struct remap_wizard *wizard)
{
    bool check = learnt_ipac_coin(wizard);
    page_back(service);
    if (check) {
        page_open(service, &PAGE_SHIFT_CHECK, 0);
    }
}

static void run(struct service *service, enum remap_scope scope)
{
    struct remap_wizard *wizard = (struct remap_wizard *)service->state;
    bool counted = control_in(CONTROLS_OF_COINS,
                              controls_lookup(service->core->controls, &service->core->context,
                                              &service->core->input.raw.pulsed));
    service->busy = true;
    if (wizard->count == 0) {
        begin(service, wizard, scope);
    } else if (wizard->at == wizard->count) {
        if (--wizard->ticks_left == 0) {
            leave(service, wizard);
            return;
        }
    } else if (service->page_ticks > IGNORE_INPUT_TICKS) {
        run_step(service, wizard);
    }
    count_coins(service, wizard, counted);
}

static void setup_tick(struct service *service)
{
    run(service, page_top(service)->subject);
}

static void coin_tick(struct service *service)
{
    run(service, REMAP_COINS);
}

const struct page PAGE_CONTROL_SETUP = {
    .title = WORD_SET_UP_CONTROLS, .tick = setup_tick, .draw = remap_draw, .bare = true};
const struct page PAGE_COIN_TEACHING = {
    .title = WORD_TEACH_COINS, .tick = coin_tick, .draw = remap_draw, .bare = true};
