/* The bookkeeping pages. */
#include <inttypes.h>
#include <stdio.h>

#include "service/pages.h"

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

static void add_takings(struct rows *rows, const struct takings *takings)
{
    char period[AMOUNT_TEXT_BYTES], life[AMOUNT_TEXT_BYTES];
    struct row *row = rows_add(rows, WORD_NONE, WORD_TAKINGS_HELP);
    row_set_label(row, "%s%s%s", message_translate(rows->language, "takings").text,
                  *takings->currency ? "." : "", takings->currency);
    row_set_value(row, "%s %8s",
                  amount_number(amount_of(takings->currency, takings->period), period),
                  amount_number(amount_of(takings->currency, takings->lifetime), life));
}

static void count_rows(const struct service *service, struct rows *rows)
{
    const struct audits *audits = &service->core->records.audits;
    row_set_value(rows_add(rows, WORD_NONE, WORD_PERIOD_HELP), "%s %8s",
                  word(rows->language, WORD_PERIOD), word(rows->language, WORD_LIFE));
    const struct ledger *ledger = &service->core->records.ledger;
    for (int i = 0; i < ledger->takings_count; i++) {
        add_takings(rows, &ledger->takings[i]);
    }
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        char name[AUDIT_NAME_BYTES];
        if (audit_name(audit, name)) {
            struct row *row = rows_add(rows, WORD_NONE, audit_help(audit));
            row_set_label(row, "%s", message_translate(rows->language, name).text);
            row_set_value(row, "%" PRId64 " %8" PRId64, audits->period[audit],
                          audits->lifetime[audit]);
        }
    }
}

static const struct page PAGE_COUNTS = {.title = WORD_COUNTS, .rows = count_rows, .dense = true};

void audits_reset_period(struct service *service, int subject UNUSED)
{
    struct records *records = core_change_records(service->core);
    ledger_reset_period(&records->ledger, &records->audits, core_now(service->core));
}

void audits_clear_credits(struct service *service, int subject UNUSED)
{
    struct records *records = core_change_records(service->core);
    audits_add(&records->audits, AUDIT_CREDITS_CLEARED, records->money.credits);
    records->money = (struct money){.at_risk = records->money.at_risk,
                                    .meter_pulses = records->money.meter_pulses};
    ledger_spend(&records->ledger, -1, 1, 1);
}

static void audits_rows(const struct service *service, struct rows *rows)
{
    rows_add_page(rows, &PAGE_COUNTS, WORD_COUNTS_HELP);
    collections_add_row(service, rows);
    rows_add_page(rows, &PAGE_COLLECTIONS, WORD_COLLECTIONS_HELP);
    rows_add_page(rows, &PAGE_BY_GAME, WORD_BY_GAME_HELP);
    rows_add_page(rows, &PAGE_BY_DAY, WORD_BY_DAY_HELP);
    rows_add_page(rows, &PAGE_BY_HOUR, WORD_BY_HOUR_HELP);
    rows_add_page(rows, &PAGE_BY_LENGTH, WORD_PLAY_TIME_HELP);
    rows_add_question(rows, WORD_RESET_THE_PERIOD, audits_reset_period, 0,
                      WORD_RESET_THE_PERIOD_HELP);
    struct row *clear = rows_add_question(rows, WORD_CLEAR_CREDITS, audits_clear_credits, 0,
                                          WORD_CLEAR_CREDITS_HELP);
    row_set_value(clear, word(rows->language, WORD_HELD_N), service->core->records.money.credits);
}

const struct page PAGE_AUDITS = {.title = WORD_AUDITS, .rows = audits_rows};
