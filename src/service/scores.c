/* The pages that remove scores, and the factory reset. */
#include <string.h>

#include "records/scores.h"
#include "service/pages.h"

static void remove_score(struct service *service, int rank)
{
    int table = page_top(service)->subject;
    scores_remove(scores_table(&core_change_records(service->core)->scores, table_key_at(table)),
                  rank);
}

static void entry_rows(const struct service *service, struct rows *rows)
{
    const struct score_table *table =
        scores_table(&service->core->records.scores, table_key_at(page_top(service)->subject));
    for (int rank = 0; rank < table->count; rank++) {
        const struct score *score = &table->entries[rank];
        struct row *row = rows_add_question(rows, WORD_NONE, remove_score, rank, WORD_NONE);
        row_set_label(row, "%2d %s", rank + 1, score->initials);
        row_set_help(row, word(rows->language, WORD_REMOVE_SCORE_HELP), score->points,
                     score->initials);
        row_set_value(row, "%d", score->points);
    }
}

static const struct page PAGE_ENTRIES = {.title = WORD_WHICH_SCORE, .rows = entry_rows};

struct row *scores_add_table_row(struct rows *rows, const struct page *page, struct table_key key)
{
    char title[TABLE_TITLE_BYTES];
    table_title(rows->language, key, title);
    struct row *row = rows_add_page(rows, page, WORD_TABLE_HELP);
    row_set_label(row, "%s %s", word(rows->language, games_at(key.game)->name), title);
    return row;
}

static void table_rows(const struct service *service, struct rows *rows)
{
    for (int table = 0; table < TABLE_KEYS; table++) {
        struct table_key key = table_key_at(table);
        if (scores_table(&service->core->records.scores, key)->count > 0) {
            scores_add_table_row(rows, &PAGE_ENTRIES, key)->subject = table;
        }
    }
}

static const struct page PAGE_TABLES = {.title = WORD_REMOVE_ONE_SCORE, .rows = table_rows};

static void clear_scores(struct service *service, int subject UNUSED)
{
    struct scores *scores = &core_change_records(service->core)->scores;
    memset(scores->tables, 0, sizeof scores->tables);
    service->core->records.results = (struct contest_results){0};
}

/* The kind of monitor and its port stay, since a tube can be harmed by the signal for another. */
static void factory_reset(struct service *service, int subject)
{
    struct records *records = core_change_records(service->core);
    struct setting_value monitor = records->settings.values[SETTING_MONITOR];
    struct setting_value port = records->settings.values[SETTING_PORT];
    records->settings = service->core->machine.storage.factory;
    records->price_unknown = service->core->machine.storage.factory_price_unknown;
    records->settings.values[SETTING_MONITOR] = monitor;
    records->settings.values[SETTING_PORT] = port;
    memset(&records->controls, 0, sizeof records->controls);
    records->unfinished = (struct unfinished_game){0};
    records->contest = (struct contest){0};
    records->money.at_risk = 0;
    service->core->charges.seats = 0;
    service->core->machine.logo.forget = true;
    service->core->setup_offer_ticks = SETUP_OFFER_TICKS;
    clear_scores(service, subject);
    audits_clear_credits(service, subject);
    audits_reset_period(service, subject);
}

static void scores_rows(const struct service *service UNUSED, struct rows *rows)
{
    rows_add_page(rows, &PAGE_TABLES, WORD_REMOVE_ONE_SCORE_HELP);
    rows_add_question(rows, WORD_CLEAR_ALL_SCORES, clear_scores, 0, WORD_CLEAR_ALL_SCORES_HELP);
    rows_add_question(rows, WORD_FACTORY_RESET, factory_reset, 0, WORD_FACTORY_RESET_HELP);
}

const struct page PAGE_SCORES = {.title = WORD_SCORES_AND_RESET, .rows = scores_rows};
