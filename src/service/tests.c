/* The self-tests: their menu, and those of the speakers and the lamps. */
#include <stdio.h>

#include "service/controls/pages.h"
#include "service/list.h"
#include "service/pages.h"
#include "sound/jingles.h"

#define MUSIC_ROW 3
#define LOCKOUT_ROW SEATS

static void chime(struct service *service, int pan)
{
    cue_effect(&service->core->cues, &JINGLE_START, (float)pan);
}

static void speaker_rows(const struct service *service, struct rows *rows)
{
    (void)service;
    rows_add_action(rows, "LEFT SPEAKER", chime, -1, "Play a chime on the left.");
    rows_add_action(rows, "RIGHT SPEAKER", chime, 1, "Play a chime on the right.");
    rows_add_action(rows, "BOTH SPEAKERS", chime, 0, "Play a chime in the middle.");
    rows_add(rows, "MUSIC", "A tune plays while this line is lit.");
}

static void speakers_tick(struct service *service)
{
    service->core->cues.music = page_top(service)->cursor == MUSIC_ROW ? &MUSIC_MENU : NULL;
    list_tick(service);
}

static void pulse_meter(struct service *service, int subject)
{
    (void)subject;
    core_change_records(service->core)->money.meter_pulses++;
}

static void lamp_rows(const struct service *service, struct rows *rows)
{
    (void)service;
    for (int seat = 0; seat < SEATS; seat++) {
        char label[ROW_TEXT_BYTES];
        snprintf(label, sizeof label, "START LAMP %d", seat + 1);
        rows_add(rows, label, "This lamp alone is on while its line is lit.");
    }
    rows_add(rows, "COIN LOCKOUT", "On this page, coins are let in only while this line is lit.");
    rows_add_action(rows, "COIN METER", pulse_meter, 0,
                    "Move the meter on by one. It will then be one ahead of the audits.")
        ->confirmed = true;
}

static void lamps_tick(struct service *service)
{
    int cursor = page_top(service)->cursor;
    for (int seat = 0; seat < SEATS; seat++) {
        service->core->outputs.start_lamps[seat] = cursor == seat;
    }
    service->core->outputs.accept_coins =
        cursor == LOCKOUT_ROW && service->core->machine.storage.writable;
    list_tick(service);
}

static const struct page PAGE_SPEAKERS = {
    .title = "SOUND TEST", .rows = speaker_rows, .tick = speakers_tick};
static const struct page PAGE_LAMPS = {.title = "LAMP TEST", .rows = lamp_rows, .tick = lamps_tick};

static void tests_rows(const struct service *service, struct rows *rows)
{
    (void)service;
    rows_add_page(rows, &PAGE_INPUT_TEST, "See what each control, coin slot and finger does.");
    rows_add_page(rows, &PAGE_PATTERNS, "Pictures for setting up a monitor. Press for the next.");
    rows_add_page(rows, &PAGE_SPEAKERS, "Check each speaker.");
    rows_add_page(rows, &PAGE_LAMPS, "Check the start lamps, the lockout and the coin meter.");
    rows_add_action(rows, "SPEED TEST", jobs_begin, JOB_BENCH,
                    "Measure how fast this machine draws the games.");
}

const struct page PAGE_TESTS = {.title = "TESTS", .rows = tests_rows};
