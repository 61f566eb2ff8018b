/* Each function that reads a kind of row returns whether this release knows the row. */
#include <string.h>

#include "storage/contest_rows.h"
#include "storage/ledger_rows.h"

static void set_fact(struct state_reader *reader, const struct fact *fact, const char *value)
{
    void *member = (char *)reader->state + fact->offset;
    if (fact->type == FACT_TEXT) {
        snprintf(member, fact->size, "%.*s", (int)strspn(value, "0123456789abcdef-"), value);
    } else if (fact->type == FACT_UINT64) {
        *(uint64_t *)member = (uint64_t)row_take_count(reader, &value, LARGE_MAX);
    } else if (fact->type == FACT_INT) {
        *(int *)member = (int)row_take_count(reader, &value, SMALL_MAX);
    } else {
        *(bool *)member = row_take_count(reader, &value, 1);
    }
}

static bool read_fact(struct state_reader *reader, const char *at)
{
    for (int index = 0; state_fact(index); index++) {
        if (row_take_word(&at, state_fact(index)->name)) {
            set_fact(reader, state_fact(index), at);
            return true;
        }
    }
    return false;
}

static bool read_audit(struct state_reader *reader, const char *at)
{
    struct audits *audits = &reader->state->records.audits;
    char name[AUDIT_NAME_BYTES];
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        if (audit_name(audit, name) && row_take_word(&at, name)) {
            audits->period[audit] = row_take_count(reader, &at, LARGE_MAX);
            audits->lifetime[audit] = row_take_count(reader, &at, LARGE_MAX);
            return true;
        }
    }
    return false;
}

/* SETTING_COUNT if the next word names none. */
static enum setting take_setting(const char **at)
{
    char name[SETTING_NAME_BYTES];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(*at, " "), *at);
    return row_take_word(at, name) ? setting_find(name) : SETTING_COUNT;
}

static bool read_setting(struct state_reader *reader, const char *at)
{
    enum setting setting = take_setting(&at);
    bool known = setting != SETTING_COUNT &&
                 settings_set(&reader->state->records.settings, setting, at, NULL);
    reader->has_pin |= known && setting == SETTING_PIN;
    reader->has_price |= known && setting == SETTING_FREE_PLAY;
    return known;
}

static bool read_last_read(struct state_reader *reader, const char *at)
{
    enum setting setting = take_setting(&at);
    if (setting != SETTING_COUNT) {
        snprintf(reader->state->last_read.values[setting], SETTING_TEXT_BYTES, "%s", at);
    }
    return setting != SETTING_COUNT;
}

static bool read_control(struct state_reader *reader, const char *at)
{
    return control_setup_read_entry(&reader->state->records.controls, at);
}

/* The rows of a table come best first. */
static bool read_score(struct state_reader *reader, const char *at)
{
    struct table_key key;
    struct score score = {0};
    if (!row_take_score(reader, at, &key, &score)) {
        return false;
    }
    struct score_table *table = scores_table(&reader->state->records.scores, key);
    if (table->count < TOP_SCORES) {
        reader->last_score = &table->entries[table->count++];
        *reader->last_score = score;
    }
    return true;
}

/* One of an unknown game is dropped: by the time it could be counted it would be stale. */
static bool read_unfinished(struct state_reader *reader, const char *at)
{
    struct table_key key;
    struct score score = {0};
    if (row_take_score(reader, at, &key, &score)) {
        reader->state->records.unfinished =
            (struct unfinished_game){.exists = true, .table = key, .score = score};
        reader->last_score = &reader->state->records.unfinished.score;
    }
    return true;
}

/* It follows its score. Any other is dropped, since that score may be gone. */
static bool read_date(struct state_reader *reader, const char *at)
{
    uint64_t id = (uint64_t)row_take_count(reader, &at, LARGE_MAX);
    if (reader->last_score && reader->last_score->id == id) {
        reader->last_score->date = (int)row_take_count(reader, &at, DATE_MAX);
    }
    return true;
}

static const struct {
    const char *name;
    row_reader *read;
} KINDS[] = {
    {"fact", read_fact},
    {"audit", read_audit},
    {"setting", read_setting},
    {"last_read", read_last_read},
    {"control", read_control},
    {"score", read_score},
    {"unfinished", read_unfinished},
    {"date", read_date},
    {"takings", read_takings},
    {"game_takings", read_game_takings},
    {"hour_takings", read_hour_takings},
    {"hour_plays", read_hour_plays},
    {"day", read_day},
    {"collection", read_collection},
    {"contest", read_contest},
    {"result", read_result},
    {"result_score", read_result_score},
};

void state_read_row(struct state_reader *reader, const char *row)
{
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        const char *at = row;
        if (row_take_word(&at, KINDS[kind].name) && KINDS[kind].read(reader, at)) {
            return;
        }
    }
    char *end = strchr(reader->state->unknown_rows, '\0');
    int room = UNKNOWN_ROWS_BYTES - (int)(end - reader->state->unknown_rows);
    if (snprintf(end, (size_t)room, "%s\n", row) >= room) {
        *end = '\0';
        reader->overflowed = true;
    }
}

enum condition state_read_outcome(const struct state_reader *reader)
{
    if (reader->nonsense || !reader->has_pin || !reader->has_price) {
        return CONDITION_DAMAGED;
    }
    return reader->overflowed ? CONDITION_NEWER : CONDITION_GOOD;
}
