/* The self-tests: their menu, and those of the speakers and the lamps. */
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

static void speaker_rows(const struct service *service UNUSED, struct rows *rows)
{
    rows_add_action(rows, WORD_LEFT_SPEAKER, chime, -1, WORD_LEFT_SPEAKER_HELP);
    rows_add_action(rows, WORD_RIGHT_SPEAKER, chime, 1, WORD_RIGHT_SPEAKER_HELP);
    rows_add_action(rows, WORD_BOTH_SPEAKERS, chime, 0, WORD_BOTH_SPEAKERS_HELP);
    rows_add(rows, WORD_SET_MUSIC, WORD_MUSIC_TEST_HELP);
}

static void speakers_tick(struct service *service)
{
    service->core->cues.music = page_top(service)->cursor == MUSIC_ROW ? &MUSIC_MENU : NULL;
    list_tick(service);
}

static void pulse_meter(struct service *service, int subject UNUSED)
{
    core_change_records(service->core)->money.meter_pulses++;
}

static void lamp_rows(const struct service *service UNUSED, struct rows *rows)
{
    for (int seat = 0; seat < SEATS; seat++) {
        row_set_label(rows_add(rows, WORD_NONE, WORD_START_LAMP_HELP),
                      word(rows->language, WORD_START_LAMP_N), seat + 1);
    }
    rows_add(rows, WORD_COIN_LOCKOUT, WORD_COIN_LOCKOUT_HELP);
    rows_add_question(rows, WORD_COIN_METER, pulse_meter, 0, WORD_COIN_METER_HELP);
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
    .title = WORD_SOUND_TEST, .rows = speaker_rows, .tick = speakers_tick};
static const struct page PAGE_LAMPS = {
    .title = WORD_LAMP_TEST, .rows = lamp_rows, .tick = lamps_tick};

static void tests_rows(const struct service *service UNUSED, struct rows *rows)
{
    rows_add_page(rows, &PAGE_INPUT_TEST, WORD_INPUT_TEST_HELP);
    rows_add_page(rows, &PAGE_PATTERNS, WORD_MONITOR_PATTERNS_HELP);
    rows_add_page(rows, &PAGE_SPEAKERS, WORD_SOUND_TEST_HELP);
    rows_add_page(rows, &PAGE_LAMPS, WORD_LAMP_TEST_HELP);
    rows_add_action(rows, WORD_SPEED_TEST, jobs_begin, JOB_BENCH, WORD_SPEED_TEST_HELP);
}

const struct page PAGE_TESTS = {.title = WORD_TESTS, .rows = tests_rows};
