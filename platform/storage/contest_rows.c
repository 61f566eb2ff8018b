#include "storage/contest_rows.h"

#include <inttypes.h>
#include <string.h>

static void write_result(FILE *file, const struct contest_result *result)
{
    fputs("result ", file);
    row_write_table(file, result->table);
    fprintf(file, " %d %d %s\n", result->began, result->ended, result->name);
    for (int rank = 0; rank < result->scores.count; rank++) {
        row_write_score(file, "result_score", result->table, &result->scores.entries[rank]);
    }
}

void contest_write_rows(FILE *file, const struct records *records)
{
    const struct contest *contest = &records->contest;
    if (contest->running) {
        fputs("contest ", file);
        row_write_table(file, contest->table);
        fprintf(file, " %" PRIu64 " %d %d %d %d %s\n", contest->seed, contest->seed_given,
                contest->lives, (int)contest->difficulty, contest->began, contest->name);
    }
    for (int i = 0; i < records->results.count; i++) {
        write_result(file, &records->results.items[i]);
    }
}

/* A name that this release could not show is dropped. */
static void take_name(const char *at, char name[SETTING_TEXT_BYTES])
{
    struct setting_value value;
    bool good = *at && setting_spell(setting_info(SETTING_CONTEST_NAME), at, &value);
    snprintf(name, SETTING_TEXT_BYTES, "%s", good ? value.text : "");
}

bool read_contest(struct state_reader *reader, const char *at)
{
    struct contest contest = {.running = true};
    if (!row_take_table(&at, &contest.table)) {
        return false;
    }
    contest.seed = (uint64_t)row_take_count(reader, &at, LARGE_MAX);
    contest.seed_given = row_take_count(reader, &at, 1);
    contest.lives = (int)row_take_count(reader, &at, setting_info(SETTING_LIVES)->most);
    contest.difficulty =
        (enum difficulty)row_take_count(reader, &at, setting_info(SETTING_DIFFICULTY)->most);
    contest.began = (int)row_take_count(reader, &at, DATE_MAX);
    take_name(at, contest.name);
    reader->state->records.contest = contest;
    return true;
}

bool read_result(struct state_reader *reader, const char *at)
{
    struct contest_results *results = &reader->state->records.results;
    struct contest_result result = {0};
    reader->in_result = results->count < CONTEST_RESULTS && row_take_table(&at, &result.table);
    if (reader->in_result) {
        result.began = (int)row_take_count(reader, &at, DATE_MAX);
        result.ended = (int)row_take_count(reader, &at, DATE_MAX);
        take_name(at, result.name);
        results->items[results->count++] = result;
    }
    return reader->in_result;
}

/* It belongs to the result before it. */
bool read_result_score(struct state_reader *reader, const char *at)
{
    struct contest_results *results = &reader->state->records.results;
    struct table_key key;
    struct score score = {0};
    if (!reader->in_result || !row_take_score(reader, at, &key, &score)) {
        return false;
    }
    struct score_table *table = &results->items[results->count - 1].scores;
    if (table->count < TOP_SCORES) {
        table->entries[table->count++] = score;
    }
    return true;
}
