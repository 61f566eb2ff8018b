/* Collecting the money, and the periods that were collected. */
#include "service/pages.h"

/* With nothing taken, a zero in the present currency. */
static struct amount main_takings(const struct core *core, const struct collection *period)
{
    return period->takings_count
               ? period->takings[0]
               : amount_of(settings_given(core_settings(core), SETTING_CURRENCY), 0);
}

static void show_takings(const struct core *core, struct row *row, const struct collection *period)
{
    char text[AMOUNT_TEXT_BYTES];
    row_set_value(row, "%s%s", amount_shown(main_takings(core, period), text),
                  period->takings_count > 1 ? " +…" : "");
}

static void add_stamp(struct rows *rows, enum word label, enum word help, int64_t stamp)
{
    char text[DATE_TEXT_BYTES];
    row_set_value(rows_add(rows, label, help), "%s",
                  stamp ? stamp_text(stamp, text) : word(rows->language, WORD_NO_DATE));
}

static void add_count(struct rows *rows, enum word label, enum word help, int64_t count)
{
    row_set_value(rows_add(rows, label, help), "%.0f", (double)count);
}

static void collection_rows(const struct service *service, struct rows *rows)
{
    const struct collection *period =
        &service->core->records.ledger.collections[page_top(service)->subject];
    rows_add_page(rows, &PAGE_QR_CODE, WORD_QR_CODE_HELP)->subject = page_top(service)->subject;
    for (int i = 0; i < max_int(period->takings_count, 1); i++) {
        amount_shown(i ? period->takings[i] : main_takings(service->core, period),
                     rows_add(rows, WORD_COLLECTED_TAKINGS, WORD_TAKINGS_HELP)->value);
    }
    add_stamp(rows, WORD_FROM, WORD_PERIOD_BEGAN_HELP, period->began);
    add_stamp(rows, WORD_UNTIL, WORD_PERIOD_ENDED_HELP, period->ended);
    add_count(rows, WORD_COLLECTED_COINS, WORD_COINS_HELP, period->coins);
    add_count(rows, WORD_COLLECTED_PLAYS, WORD_PLAYS_HELP, period->plays);
    add_count(rows, WORD_COLLECTED_SERVICE, WORD_SERVICE_CREDITS_HELP, period->service_credits);
    add_count(rows, WORD_COLLECTED_LIFE, WORD_LIFETIME_COINS_HELP, period->lifetime_coins);
}

static const struct page PAGE_COLLECTION = {.title = WORD_COLLECTION, .rows = collection_rows};

static void collections_rows(const struct service *service, struct rows *rows)
{
    const struct ledger *ledger = &service->core->records.ledger;
    for (int index = 0; index < ledger->collection_count; index++) {
        const struct collection *period = &ledger->collections[index];
        char date[DATE_TEXT_BYTES];
        struct row *row = rows_add_page(rows, &PAGE_COLLECTION, WORD_COLLECTION_HELP);
        row_set_label(row, "#%.0f %s", (double)period->number,
                      date_text((int)(period->ended / 10000), date));
        show_takings(service->core, row, period);
        row->subject = index;
    }
}

const struct page PAGE_COLLECTIONS = {.title = WORD_COLLECTIONS, .rows = collections_rows};

static void collect(struct service *service, int subject)
{
    struct records *records = core_change_records(service->core);
    ledger_collect(&records->ledger, &records->audits, core_now(service->core));
    page_open(service, &PAGE_COLLECTION, subject);
}

void collections_add_row(const struct service *service, struct rows *rows)
{
    const struct core *core = service->core;
    struct collection period =
        ledger_period(&core->records.ledger, &core->records.audits, core_now(core));
    struct row *row = rows_add_question(rows, WORD_COLLECT, collect, 0, WORD_COLLECT_HELP);
    show_takings(core, row, &period);
}
