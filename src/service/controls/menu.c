#include "service/controls/pages.h"

#include "service/controls/remap_wizard.h"
#include "service/pages.h"

#define HOLD_TICKS TICKS_OF_SECONDS(5)

static struct row *add_remap_row(struct rows *rows, enum word label, int scope, enum word help)
{
    struct row *row = rows_add(rows, label, help);
    row->opens = &PAGE_CONTROL_SETUP;
    row->subject = scope;
    return row;
}

static void forget_all_but_coins(struct service *service, int subject)
{
    (void)subject;
    struct control_setup *setup = &core_change_records(service->core)->controls;
    control_setup_forget(setup, ~CONTROLS_OF_COINS);
    control_setup_forget_spinners(setup);
}

static void forget_touch(struct service *service, int subject)
{
    (void)subject;
    core_change_records(service->core)->controls.touchscreen_count = 0;
}

void controls_add_coin_row(const struct service *service, struct rows *rows)
{
    control_set coins =
        control_setup_taught(&service->core->records.controls, NULL) & CONTROLS_OF_COINS;
    struct row *row = rows_add_page(rows, &PAGE_COIN_TEACHING, WORD_TEACH_COINS_HELP);
    if (coins) {
        row_set_value(row, word(rows->language, WORD_TAUGHT_N), __builtin_popcountll(coins));
    }
}

void controls_let_coins_in(struct service *service)
{
    service->core->outputs.accept_coins = service->core->machine.storage.writable;
}

static void controls_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(rows, &PAGE_CONTROL_SETUP, WORD_SET_UP_CONTROLS_HELP);
    rows_add_page(rows, &PAGE_TOUCH_CALIBRATION, WORD_CALIBRATE_TOUCH_HELP);
    rows_add_page(rows, &PAGE_INPUT_TEST, WORD_INPUT_TEST_HELP);
    controls_add_coin_row(service, rows);
    for (int seat = 0; seat < SEATS; seat++) {
        row_set_label(add_remap_row(rows, WORD_NONE, REMAP_SEAT1 + seat, WORD_TEACH_PLAYER_HELP),
                      word(rows->language, WORD_TEACH_PLAYER_N), seat + 1);
    }
    add_remap_row(rows, WORD_TEACH_SWITCHES, REMAP_SWITCHES, WORD_TEACH_SWITCHES_HELP);
    row_set_value(rows_add_page(rows, &PAGE_SPINNER_SPEED, WORD_SET_SPINNER_SPEED_HELP), "%d%%",
                  core_setting(service->core, SETTING_SPINNER_SPEED));
    settings_add_row(service, rows, SETTING_TOUCH_MIRROR);
    settings_add_row(service, rows, SETTING_TOUCH_LOW);
    rows_add_action(rows, WORD_FORGET_CONTROLS, forget_all_but_coins, 0, WORD_FORGET_CONTROLS_HELP)
        ->confirmed = true;
    rows_add_action(rows, WORD_FORGET_TOUCH, forget_touch, 0, WORD_FORGET_TOUCH_HELP)->confirmed =
        true;
}

const struct page PAGE_CONTROLS = {.title = WORD_CONTROLS, .rows = controls_rows};

bool controls_open_by_holding(struct service *service, int *held_ticks)
{
    const struct input *input = &service->core->input;
    bool touching = false;
    bool began = input->raw.pressed && !(input->pressed & ~CONTROLS_OF_SEATS);
    for (int i = 0; i < FINGERS; i++) {
        touching |= input->fingers[i].down;
        began |= input->fingers[i].began;
    }
    /* Only a fresh press counts, as a test switch may latch. A held arrow key is scrolling. */
    bool lasts = *held_ticks > 0 && (touching || input->any_button) && !input->stirred &&
                 !service->core->nav.dx && !service->core->nav.dy;
    *held_ticks = began ? 1 : lasts ? *held_ticks + 1 : 0;
    if (*held_ticks < HOLD_TICKS) {
        return false;
    }
    *held_ticks = 0;
    page_open(service, touching ? &PAGE_TOUCH_CALIBRATION : &PAGE_CONTROL_SETUP, 0);
    return true;
}
