/* The bookkeeping pages. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "service/pages.h"
#include "ui/text.h"

#define BAR_PITCH 20
#define BAR_LABEL_WIDTH 66
#define BAR_COUNT_WIDTH 48

static const char *audit_help(int audit)
{
    static const char *const HELP[AUDIT_COUNT] = {
        [AUDIT_COINS] = "Coins in all slots together.",
        [AUDIT_COINS_BY_SLOT] = "Coins in this slot.",
        [AUDIT_CREDITS_BOUGHT] = "Credits that coins paid for.",
        [AUDIT_SERVICE_CREDITS] = "Credits given with the service button.",
        [AUDIT_CREDITS_USED] = "Credits spent on starts, joins and continues.",
        [AUDIT_REFUNDS] = "Credits given back for games cut off by a crash or a power cut.",
        [AUDIT_CREDITS_CLEARED] = "Credits taken away by the operator.",
        [AUDIT_TILTS] = "Times that the tilt switch closed in paid play.",
        [AUDIT_PLAYS] = "Starts and joins, one for each player.",
        [AUDIT_CONTINUES] = "Continues, one for each player.",
        [AUDIT_PLAY_SECONDS] = "Time spent in games.",
        [AUDIT_ON_SECONDS] = "Time switched on. A power cut loses up to ten minutes.",
        [AUDIT_BOOTS] = "Times that the cabinet was switched on.",
        [AUDIT_CRASHES] = "Times that the program stopped unasked and was started again.",
        [AUDIT_INPUT_DROPS] = "Times that input was lost. Each may have held a coin.",
        [AUDIT_PLAYS_BY_TIME] = "Games that lasted this long.",
        [AUDIT_PLAYS_BY_GAME] = "Starts and joins of this game.",
        [AUDIT_CONTINUES_BY_GAME] = "Continues of this game.",
    };
    while (!HELP[audit]) {
        audit--;
    }
    return HELP[audit];
}

static void count_rows(const struct service *service, struct rows *rows)
{
    const struct audits *audits = &service->core->records.audits;
    row_set_value(rows_add(rows, "", "The period starts when you reset it. Nothing resets life."),
                  "%s %8s", "PERIOD", "LIFE");
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        char name[AUDIT_NAME_BYTES];
        if (audit_name(audit, name)) {
            row_set_value(rows_add(rows, name, audit_help(audit)), "%" PRId64 " %8" PRId64,
                          audits->period[audit], audits->lifetime[audit]);
        }
    }
}

static void draw_bar(struct draw_list *list, struct rect line, int band, int64_t count,
                     int64_t most)
{
    struct text_style label = text_small(shade(RAMP_GREY, 3), ALIGN_LEFT);
    if (band < PLAY_TIME_BANDS - 1) {
        text_linef(list, line, label, "%d to %d min", band, band + 1);
    } else {
        text_linef(list, line, label, "longer");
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
    text_line(list, "Games in this period, by length.", line,
              text_small(shade(RAMP_CYAN, 3), ALIGN_LEFT));
}

static const struct page PAGE_COUNTS = {.title = "COUNTS", .rows = count_rows, .dense = true};
static const struct page PAGE_HISTOGRAM = {
    .title = "PLAY TIME", .tick = page_leave_on_request, .draw = histogram_draw};

void audits_reset_period(struct service *service, int subject)
{
    (void)subject;
    struct audits *audits = &core_change_records(service->core)->audits;
    memset(audits->period, 0, sizeof audits->period);
}

void audits_clear_credits(struct service *service, int subject)
{
    (void)subject;
    struct records *records = core_change_records(service->core);
    audits_add(&records->audits, AUDIT_CREDITS_CLEARED, records->money.credits);
    records->money.credits = 0;
    records->money.coins = 0;
    records->money.refunded = 0;
}

static void audits_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(rows, &PAGE_COUNTS, "Every count, for the period and for life.");
    rows_add_page(rows, &PAGE_HISTOGRAM, "How long games last.");
    rows_add_action(rows, "RESET THE PERIOD", audits_reset_period, 0,
                    "Set the period's counts to zero. Those for life stay.")
        ->confirmed = true;
    struct row *clear = rows_add_action(rows, "CLEAR CREDITS", audits_clear_credits, 0,
                                        "Take away the credits and part credits now held.");
    clear->confirmed = true;
    row_set_value(clear, "%d held", service->core->records.money.credits);
}

const struct page PAGE_AUDITS = {.title = "AUDITS", .rows = audits_rows};
