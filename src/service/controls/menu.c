#include "service/controls/pages.h"

#include <stdio.h>

#include "service/controls/remap_wizard.h"

#define HOLD_TICKS TICKS_OF_SECONDS(5)

static void add_remap_row(struct rows *rows, const char *label, int scope, const char *help)
{
    struct row *row = rows_add(rows, label, help);
    row->opens = &PAGE_CONTROL_SETUP;
    row->subject = scope;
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
    core_change_records(service->core)->controls.panel_count = 0;
}

void controls_add_coin_row(const struct service *service, struct rows *rows)
{
    control_set coins =
        control_setup_taught(&service->core->records.controls, NULL) & CONTROLS_OF_COINS;
    struct row *row = rows_add_page(rows, &PAGE_COIN_TEACHING,
                                    "Put a real coin in each slot. After that, only they count.");
    if (coins) {
        row_set_value(row, "%d TAUGHT", __builtin_popcountll(coins));
    }
}

void controls_let_coins_in(struct service *service)
{
    service->core->outputs.accept_coins = service->core->machine.storage.writable;
}

static void controls_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(
        rows, &PAGE_CONTROL_SETUP,
        "Press each control as it is named. Holding any button for 5 seconds starts it too.");
    rows_add_page(rows, &PAGE_TOUCH_CALIBRATION,
                  "Touch five targets. Holding the screen anywhere for 5 seconds starts it too.");
    rows_add_page(rows, &PAGE_INPUT_TEST, "See what each control, coin slot and finger does.");
    controls_add_coin_row(service, rows);
    for (int seat = 0; seat < SEATS; seat++) {
        char label[ROW_TEXT_BYTES];
        snprintf(label, sizeof label, "TEACH PLAYER %d", seat + 1);
        add_remap_row(rows, label, REMAP_SEAT1 + seat,
                      "Only this player's stick, buttons and spinner.");
    }
    add_remap_row(rows, "TEACH SWITCHES", REMAP_SWITCHES,
                  "Test, service credit, tilt, pause and the two mutes.");
    rows_add_action(rows, "FORGET CONTROLS", forget_all_but_coins, 0,
                    "Go back to the standard layout. The coin slots stay as they were taught.")
        ->confirmed = true;
    rows_add_action(rows, "FORGET TOUCH", forget_touch, 0,
                    "Drop the calibration of every touchscreen.")
        ->confirmed = true;
}

const struct page PAGE_CONTROLS = {.title = "CONTROLS", .rows = controls_rows};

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
