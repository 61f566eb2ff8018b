#include "cabinet/doors.h"

#include <stdio.h>

#include "cabinet/coins.h"
#include "cabinet/screens.h"
#include "cabinet/switches.h"
#include "cabinet/turn.h"
#include "sound/jingles.h"

#define LONG_PRESS_TICKS TICKS_OF_SECONDS(5)
#define OFFER_PLAYS 10
#define CORNER_SHARE 0.25f

static bool is_in_use(const struct cabinet *cabinet)
{
    return !setting(cabinet, SETTING_FREE_PLAY) || service_has_pin(&cabinet->service) ||
           cabinet->records.audits.period[AUDIT_PLAYS] >= OFFER_PLAYS;
}

bool doors_offer_setup(const struct cabinet *cabinet)
{
    return cabinet->service.offer_ticks > 0 && cabinet->machine.storage.writable &&
           !is_in_use(cabinet);
}

/* The offer's time runs while it can be seen. A press that began in that time may finish. */
static void count_down_offer(struct cabinet *cabinet)
{
    int *ticks = &cabinet->service.offer_ticks;
    int held = cabinet->switches.hold_ticks;
    if (cabinet->tick == 1 && cabinet->machine.storage.is_new) {
        *ticks = SETUP_OFFER_TICKS;
    }
    if (is_in_use(cabinet)) {
        *ticks = 0;
    } else if (cabinet->service.depth == 0 && cabinet->machine.display.mode.width > 0) {
        *ticks = max_int(*ticks - 1, *ticks > 0 && held > 0 && held <= LONG_PRESS_TICKS);
    }
}

/* A finger that has slid from the top left corner to the top right one, as no resting hand does. */
static bool finger_has_swiped(struct cabinet *cabinet)
{
    const struct finger *finger = &cabinet->input.fingers[0];
    struct vec canvas = cabinet->viewport.canvas;
    bool at_top = finger->down && finger->at.y < canvas.y * CORNER_SHARE;
    if (finger->began) {
        cabinet->switches.swiping = at_top && finger->at.x < canvas.x * CORNER_SHARE;
    }
    return cabinet->switches.swiping && at_top && finger->at.x > canvas.x * (1 - CORNER_SHARE);
}

/* True once in each press, so that a stuck button cannot keep the door open. */
static bool long_press_ends(struct cabinet *cabinet)
{
    const struct input *input = &cabinet->input;
    control_set buttons =
        control_any_seat(KEY_OF_A) | control_any_seat(KEY_OF_B) | control_any_seat(KEY_OF_START);
    bool touched =
        service_has_pin(&cabinet->service) ? finger_has_swiped(cabinet) : input_finger_down(input);
    bool held = (input->held & buttons) || input->any_button || touched;
    bool waiting = cabinet->screen == &SCREEN_ATTRACT || cabinet->screen == &SCREEN_MENU;
    int *ticks = &cabinet->switches.hold_ticks;
    if (!held) {
        *ticks = 0;
    } else {
        *ticks = waiting ? min_int(*ticks + 1, LONG_PRESS_TICKS + 1) : LONG_PRESS_TICKS + 1;
    }
    return *ticks == LONG_PRESS_TICKS;
}

static void interrupt(struct cabinet *cabinet, const struct screen *screen)
{
    cabinet->interrupted = cabinet->screen;
    cabinet->attract.asleep = false;
    cabinet_show_screen(cabinet, screen);
}

static bool tilts(struct cabinet *cabinet)
{
    if (!cabinet->context.paid || !pressed(cabinet, CONTROL_TILT)) {
        return false;
    }
    audits_add(&cabinet_change_records_lazily(cabinet)->audits, AUDIT_TILTS, 1);
    cue_effect(&cabinet->cues, &BLIP_REFUSE, 0);
    return cabinet->turn.under_way;
}

bool doors_tick(struct cabinet *cabinet)
{
    snprintf(cabinet->machine.problems[PROBLEM_RECORDS], MESSAGE_BYTES, "%s",
             cabinet->records.lost ? "the stored records were lost: check the price and the PIN, "
                                     "or restore a backup"
                                   : "");
    count_down_offer(cabinet);
    bool long_press = long_press_ends(cabinet);
    if (cabinet->screen == &SCREEN_GATE && pressed(cabinet, CONTROL_TEST)) {
        service_close(&cabinet->service);
        cabinet->screen = cabinet->interrupted;
    }
    if (cabinet->service.depth > 0) {
        return false;
    }
    if (pressed(cabinet, CONTROL_TEST)) {
        service_open(&cabinet->service, true);
        interrupt(cabinet, &SCREEN_SERVICE);
    } else if (long_press && service_has_pin(&cabinet->service)) {
        service_open(&cabinet->service, false);
        interrupt(cabinet, &SCREEN_GATE);
    } else if (long_press && doors_offer_setup(cabinet)) {
        service_open_setup(&cabinet->service, input_finger_down(&cabinet->input));
        interrupt(cabinet, &SCREEN_SERVICE);
    } else if (tilts(cabinet)) {
        cabinet->turn.tilted = true;
        game_over_open(cabinet);
    } else if (coins_undo_unsaved_charge(cabinet)) {
        play_abandon(cabinet);
    } else {
        return false;
    }
    return true;
}

static void resume(struct cabinet *cabinet)
{
    const struct screen *screen = cabinet->interrupted;
    bool under_way = cabinet->turn.under_way;
    if (under_way && screen != &SCREEN_CONTINUE) {
        cabinet_show_screen(cabinet, &SCREEN_PAUSE);
    } else if (under_way || screen == &SCREEN_GAME_OVER ||
               (screen == &SCREEN_INITIALS && turn_place(cabinet) >= 0)) {
        cabinet_show_screen(cabinet, screen);
    } else {
        attract_open(cabinet);
    }
}

static void service_screen_tick(struct cabinet *cabinet)
{
    service_tick(&cabinet->service);
    if (!cabinet->records.unfinished.exists) { /* a factory reset drops the game under way */
        cabinet->turn.under_way = false;
        cabinet->turn.paid_seats = 0;
    }
    if (cabinet->service.busy) {
        cabinet->idle_ticks = 0;
    }
    if (cabinet->service.depth == 0) {
        resume(cabinet);
    } else if (!service_asks_for_pin(&cabinet->service)) {
        cabinet->screen = &SCREEN_SERVICE;
    }
}

static void service_screen_draw(const struct cabinet *cabinet, struct draw_list *list)
{
    service_draw(&cabinet->service, list);
}

static void service_screen_abandon(struct cabinet *cabinet)
{
    service_close(&cabinet->service);
    play_abandon(cabinet);
}

const struct screen SCREEN_SERVICE = {.name = "service",
                                      .tick = service_screen_tick,
                                      .draw = service_screen_draw,
                                      .abandon = service_screen_abandon};

/* Any player can reach the PIN pad by a long press, so that is not yet the service menu. */
const struct screen SCREEN_GATE = {.name = "menu",
                                   .tick = service_screen_tick,
                                   .draw = service_screen_draw,
                                   .abandon = service_screen_abandon};
