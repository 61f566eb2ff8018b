#include "service/controls/remap_wizard.h"

#include <stdio.h>

#include "base/trig.h"
#include "service/controls/diagram.h"
#include "service/controls/wizard_prompt.h"
#include "ui/icons.h"
#include "ui/panel.h"
#include "ui/text.h"

#define SLOT_PITCH 48
#define TURN_TICKS TICKS_OF_SECONDS(4)

void remap_name_control(int language, enum control control, char name[ROW_TEXT_BYTES])
{
    static const enum word keys[SEAT_KEYS] = {WORD_UP,       WORD_DOWN,     WORD_LEFT, WORD_RIGHT,
                                              WORD_BUTTON_A, WORD_BUTTON_B, WORD_START};
    static const enum word switches[] = {WORD_SERVICE_CREDIT, WORD_TEST,       WORD_TILT,
                                         WORD_PAUSE,          WORD_MUTE_MUSIC, WORD_MUTE_EFFECTS};
    if (control < CONTROL_COIN1) {
        snprintf(name, ROW_TEXT_BYTES, word(language, WORD_KEY_FOR_PLAYER),
                 word(language, keys[control % SEAT_KEYS]), (int)control / SEAT_KEYS + 1);
    } else if (control < CONTROL_SERVICE) {
        snprintf(name, ROW_TEXT_BYTES, word(language, WORD_COIN_SLOT_N),
                 (int)control - CONTROL_COIN1 + 1);
    } else {
        snprintf(name, ROW_TEXT_BYTES, "%s", word(language, switches[control - CONTROL_SERVICE]));
    }
}

static void draw_panel(struct draw_list *list, struct vec centre, const struct remap_wizard *wizard,
                       int tick)
{
    enum control control = wizard->steps[wizard->at].control;
    int key = (int)control % SEAT_KEYS;
    float swing = panel_pulse(tick);
    struct diagram diagram = {
        .seat = (int)control / SEAT_KEYS,
        .lit = control_bit(control),
        .done = wizard->learnt,
        .lean = vec_scale(vec((float)((key == KEY_OF_RIGHT) - (key == KEY_OF_LEFT)),
                              (float)((key == KEY_OF_DOWN) - (key == KEY_OF_UP))),
                          swing)};
    diagram_draw(list, &diagram, centre, 2);
}

static void draw_slots(struct draw_list *list, struct vec centre, const struct remap_wizard *wizard,
                       int tick)
{
    for (int slot = 0; slot < COIN_SLOTS; slot++) {
        enum control control = CONTROL_COIN1 + slot;
        bool asked = control == wizard->steps[wizard->at].control;
        bool learnt = control_in(wizard->learnt, control);
        struct vec at = vec(centre.x + SLOT_PITCH * ((float)slot - 1.5f), centre.y + 12);
        panel_plate(list, rect_around(at, 38, 52), shade(RAMP_GREY, 1));
        panel_plate(list, rect_around(at, 32, 46),
                    learnt ? shade(RAMP_GREEN, 1) : shade(RAMP_RED, asked ? 2 : 0));
        draw_rect(list, rect(at.x - 2, at.y - 19, 4, 22), INK);
        draw_textf(list, vec(at.x, at.y + 10), text_bold(WHITE, ALIGN_CENTRE), "%d", slot + 1);
        if (asked) {
            icon_draw(list, ICON_COIN, vec(at.x, at.y - 44 + 8 * panel_pulse(tick)),
                      (struct sprite_style){0});
        }
    }
}

static void draw_switch(struct draw_list *list, struct vec centre, int tick)
{
    draw_disc(list, centre, 30, 0, shade(RAMP_GREY, 1));
    draw_disc(list, centre, 26, 0, shade(RAMP_GREY, 0));
    draw_disc(list, centre, 23 - 2 * panel_pulse(tick), 0, shade(RAMP_RED, 2));
    draw_disc(list, vec_sub(centre, vec(8, 8)), 4, 0, shade(RAMP_RED, 3));
}

static void draw_for_player(struct draw_list *list, const struct remap_wizard *wizard,
                            struct wizard_prompt prompt, int tick)
{
    const struct remap_step *step = &wizard->steps[wizard->at];
    int seat = (int)step->control / SEAT_KEYS;
    prompt.title = WORD_PLAYER_N;
    prompt.number = seat + 1;
    prompt.ramp = seat_ramp(seat);
    if (step->unanswered > wizard->at + 1) {
        prompt.help = WORD_SKIP_PLAYER_HELP;
    }
    if (step->spinner) {
        prompt.headline = WORD_TURN_THE_SPINNER;
        diagram_draw_spinner(list, wizard_prompt_draw(list, &prompt), prompt.ramp,
                             (float)(tick % TURN_TICKS) * TAU / TURN_TICKS);
    } else {
        draw_panel(list, wizard_prompt_draw(list, &prompt), wizard, tick);
    }
}

static void draw_step(struct draw_list *list, const struct remap_wizard *wizard, int tick)
{
    enum control control = wizard->steps[wizard->at].control;
    char name[ROW_TEXT_BYTES];
    char headline[ROW_TEXT_BYTES];
    remap_name_control(list->language, control, name);
    snprintf(headline, sizeof headline, word(list->language, WORD_PRESS_N), name);
    struct wizard_prompt prompt = {.title = WORD_SWITCHES,
                                   .headline_text = headline,
                                   .note_text = wizard->note,
                                   .help = WORD_SKIP_CONTROL_HELP,
                                   .ramp = RAMP_ORANGE,
                                   .time_left =
                                       (float)wizard->ticks_left / (float)remap_wait_ticks(wizard)};
    if (control_in(CONTROLS_OF_SEATS, control)) {
        draw_for_player(list, wizard, prompt, tick);
    } else if (control_in(CONTROLS_OF_COINS, control)) {
        prompt.headline = WORD_PUT_A_COIN_N;
        prompt.number = (int)control - CONTROL_COIN1 + 1;
        prompt.title = WORD_COINS;
        prompt.help = WORD_SKIP_SLOT_HELP;
        draw_slots(list, wizard_prompt_draw(list, &prompt), wizard, tick);
    } else {
        if (control == CONTROL_TEST || control == CONTROL_SERVICE) {
            prompt.help = WORD_OWNERS_SWITCH_HELP;
        }
        draw_switch(list, wizard_prompt_draw(list, &prompt), tick);
    }
}

static void draw_closing(struct draw_list *list, const struct remap_wizard *wizard)
{
    int count = __builtin_popcountll(wizard->learnt);
    struct wizard_prompt saved = {WORD_SAVED,
                                  count == 1 ? WORD_CONTROL_LEARNT_N : WORD_CONTROLS_LEARNT_N,
                                  .number = count, .ramp = RAMP_GREEN, .help = WORD_LEARNT_HELP};
    struct wizard_prompt unchanged = {WORD_ENDED, WORD_NOTHING_HAS_CHANGED, .ramp = RAMP_BLUE};
    wizard_prompt_draw_verdict(list, wizard_prompt_draw(list, count ? &saved : &unchanged),
                               count > 0);
}

void remap_draw(const struct service *service, struct draw_list *list)
{
    const struct remap_wizard *wizard = (const struct remap_wizard *)service->state;
    if (wizard->at < wizard->count) {
        draw_step(list, wizard, service->page_ticks);
    } else if (wizard->count > 0) {
        draw_closing(list, wizard);
    }
}
