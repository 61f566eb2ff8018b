/* The bookkeeping pages. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "service/pages.h"
#include "ui/text.h"

#define BAR_PITCH 20
#define BAR_LABEL_WIDTH 66
#define BAR_COUNT_WIDTH 48

static enum word audit_help(int audit)
{
    static const enum word HELP[AUDIT_COUNT] = {
        [AUDIT_COINS] = WORD_COINS_HELP,
        [AUDIT_COINS_BY_SLOT] = WORD_SLOT_COINS_HELP,
        [AUDIT_CREDITS_BOUGHT] = WORD_CREDITS_BOUGHT_HELP,
        [AUDIT_SERVICE_CREDITS] = WORD_SERVICE_CREDITS_HELP,
        [AUDIT_CREDITS_USED] = WORD_CREDITS_USED_HELP,
        [AUDIT_REFUNDS] = WORD_REFUNDS_HELP,
        [AUDIT_CREDITS_CLEARED] = WORD_CREDITS_CLEARED_HELP,
        [AUDIT_TILTS] = WORD_TILTS_HELP,
        [AUDIT_PLAYS] = WORD_PLAYS_HELP,
        [AUDIT_CONTINUES] = WORD_CONTINUES_HELP,
        [AUDIT_PLAY_SECONDS] = WORD_PLAY_SECONDS_HELP,
        [AUDIT_ON_SECONDS] = WORD_ON_SECONDS_HELP,
        [AUDIT_BOOTS] = WORD_BOOTS_HELP,
        [AUDIT_CRASHES] = WORD_CRASHES_HELP,
        [AUDIT_INPUT_DROPS] = WORD_INPUT_DROPS_HELP,
        [AUDIT_PLAYS_BY_TIME] = WORD_PLAYS_BY_TIME_HELP,
        [AUDIT_PLAYS_BY_GAME] = WORD_PLAYS_BY_GAME_HELP,
        [AUDIT_CONTINUES_BY_GAME] = WORD_CONTINUES_BY_GAME_HELP,
    };
    while (!HELP[audit]) {
        audit--;
    }
    return HELP[audit];
}

static void count_rows(const struct service *service, struct rows *rows)
{
    const struct audits *audits = &service->core->records.audits;
    row_set_value(rows_add(rows, WORD_NONE, WORD_PERIOD_HELP), "%s %8s", word(WORD_PERIOD),
                  word(WORD_LIFE));
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        char name[AUDIT_NAME_BYTES];
        if (audit_name(audit, name)) {
            struct row *row = rows_add(rows, WORD_NONE, audit_help(audit));
            row_set_label(row, "%s", name);
            row_set_value(row, "%" PRId64 " %8" PRId64, audits->period[audit],
                          audits->lifetime[audit]);
        }
    }
}

static void draw_bar(struct draw_list *list, struct rect line, int band, int64_t count,
                     int64_t most)
{
    struct text_style label = text_small(shade(RAMP_GREY, 3), ALIGN_LEFT);
    if (band < PLAY_TIME_BANDS - 1) {
        text_linef(list, line, label, word(WORD_MINUTES_BAND), band, band + 1);
    } else {
        text_line(list, word(WORD_LONGER), line, label);
    }
    float longest = line.w - BAR_LABEL_WIDTH - BAR_COUNT_WIDTH;
    draw_rect(list,
              rect(line.x + BAR_LABEL_WIDTH, line.y + 4,
                   1 + floorf(longest * (float)count / (float)most), line.h - 8),
              shade(RAMP_CYAN, 2));
    text_linef(list, line, text_small(shade(RAMP_YELLOW, 2), ALIGN_RIGHT), "%" PRId64, count);
}

static void histogram_draw(const struct service *service, struct draw_list *list)
{
    const int64_t *counts = &service->core->records.audits.period[AUDIT_PLAYS_BY_TIME];
    int64_t most = 1;
    for (int band = 0; band < PLAY_TIME_BANDS; band++) {
        most = counts[band] > most ? counts[band] : most;
    }
    struct rect line = rect_inset(page_body(list->canvas), 6);
    line.h = BAR_PITCH;
    for (int band = 0; band < PLAY_TIME_BANDS; band++) {
        draw_bar(list, line, band, counts[band], most);
        line.y += BAR_PITCH;
    }
    text_line(list, word(WORD_HISTOGRAM_CAPTION), line,
              text_small(shade(RAMP_CYAN, 3), ALIGN_LEFT));
}

static const struct page PAGE_COUNTS = {.title = WORD_COUNTS, .rows = count_rows, .dense = true};
static const struct page PAGE_HISTOGRAM = {
    .title = WORD_PLAY_TIME, .tick = page_leave_on_request, .draw = histogram_draw};

void audits_reset_period(struct service *service, int subject UNUSED)
{
    struct audits *audits = &core_change_records(service->core)->audits;
    memset(audits->period, 0, sizeof audits->period);
}

void audits_clear_credits(struct service *service, int subject UNUSED)
{
    struct records *records = core_change_records(service->core);
    audits_add(&records->audits, AUDIT_CREDITS_CLEARED, records->money.credits);
    records->money.credits = 0;
    records->money.coins = 0;
    records->money.refunded = 0;
}

static void audits_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(rows, &PAGE_COUNTS, WORD_COUNTS_HELP);
    rows_add_page(rows, &PAGE_HISTOGRAM, WORD_PLAY_TIME_HELP);
    rows_add_question(rows, WORD_RESET_THE_PERIOD, audits_reset_period, 0,
                      WORD_RESET_THE_PERIOD_HELP);
    struct row *clear = rows_add_question(rows, WORD_CLEAR_CREDITS, audits_clear_credits, 0,
                                          WORD_CLEAR_CREDITS_HELP);
    row_set_value(clear, word(WORD_HELD_N), service->core->records.money.credits);
}

const struct page PAGE_AUDITS = {.title = WORD_AUDITS, .rows = audits_rows};
