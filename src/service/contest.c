/* The pages that start and end a contest, and show past results. */
#include "records/mode_names.h"
#include "service/pages.h"

static const char *title_of(int language, struct table_key key, char title[ROW_TEXT_BYTES])
{
    const struct game *game = games_at(key.game);
    snprintf(title, ROW_TEXT_BYTES, "%s %s", word(language, game->name),
             word(language, game->modes[key.mode].name));
    return title;
}

static void start(struct service *service, int table)
{
    struct table_key key = table_key_at(table);
    char name[MODE_PATH_BYTES];
    settings_store(service, SETTING_CONTEST_MODE, mode_name_write(key.game, key.mode, name));
    page_back(service);
}

static void start_rows(const struct service *service UNUSED, struct rows *rows)
{
    for (int table = 0; table < TABLE_KEYS; table++) {
        struct table_key key = table_key_at(table);
        if (table_exists(key) && key.class == CLASS_CONTEST) {
            struct row *row = rows_add_question(rows, WORD_NONE, start, table, WORD_NONE);
            row_set_help(row, word(rows->language, WORD_START_CONTEST_HELP),
                         title_of(rows->language, key, row->label));
        }
    }
}

static const struct page PAGE_START = {.title = WORD_START_A_CONTEST, .rows = start_rows};

static void forget(struct service *service, int index)
{
    contest_forget_result(&core_change_records(service->core)->results, index);
    page_back(service);
}

static void describe(int language, struct row *row, const struct contest_result *result)
{
    char title[ROW_TEXT_BYTES], date[DATE_TEXT_BYTES];
    row_set_help(row, word(language, WORD_RESULT_HELP), title_of(language, result->table, title),
                 result->ended ? date_text(result->ended, date) : word(language, WORD_NO_DATE));
}

static void result_rows(const struct service *service, struct rows *rows)
{
    int index = page_top(service)->subject;
    const struct contest_result *result = &service->core->records.results.items[index];
    for (int rank = 0; rank < result->scores.count; rank++) {
        struct row *row = rows_add(rows, WORD_NONE, WORD_NONE);
        row_set_label(row, "%2d %s", rank + 1, result->scores.entries[rank].initials);
        row_set_value(row, "%d", result->scores.entries[rank].points);
        describe(rows->language, row, result);
    }
    rows_add_question(rows, WORD_FORGET_RESULT, forget, index, WORD_FORGET_RESULT_HELP);
}

static const struct page PAGE_RESULT = {.title = WORD_RESULT, .rows = result_rows};

static void results_rows(const struct service *service, struct rows *rows)
{
    const struct contest_results *results = &service->core->records.results;
    for (int index = 0; index < results->count; index++) {
        const struct contest_result *result = &results->items[index];
        struct row *row = rows_add_page(rows, &PAGE_RESULT, WORD_NONE);
        row_set_label(row, "%s",
                      *result->name ? result->name : word(rows->language, WORD_CLASS_CONTEST));
        row_set_value(row, "%s", result->scores.entries[0].initials);
        describe(rows->language, row, result);
        row->subject = index;
    }
}

static const struct page PAGE_RESULTS = {.title = WORD_RESULTS, .rows = results_rows};

static void end(struct service *service, int subject UNUSED)
{
    settings_store(service, SETTING_CONTEST_MODE, "none");
}

/* A running contest has no row for its seed, since a slip there would end it. */
static void contest_rows(const struct service *service, struct rows *rows)
{
    struct table_key key;
    settings_add_row(service, rows, SETTING_CONTEST_NAME);
    if (contest_wanted(core_settings(service->core), &key)) {
        char title[ROW_TEXT_BYTES];
        struct row *row = rows_add_question(rows, WORD_END_THE_CONTEST, end, 0, WORD_NONE);
        row_set_help(row, word(rows->language, WORD_END_THE_CONTEST_HELP),
                     title_of(rows->language, key, title));
    } else {
        settings_add_row(service, rows, SETTING_CONTEST_SEED);
        rows_add_page(rows, &PAGE_START, WORD_START_A_CONTEST_HELP);
    }
    rows_add_page(rows, &PAGE_RESULTS, WORD_RESULTS_HELP);
}

const struct page PAGE_CONTEST = {.title = WORD_CLASS_CONTEST, .rows = contest_rows};
