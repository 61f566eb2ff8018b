/* Each function that reads a kind of row returns whether this release knows the row. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "storage/state.h"

/* No cabinet comes near these, and no sum of a few of them overflows. */
#define SMALL_MAX (INT_MAX / 4)
#define LARGE_MAX (INT64_MAX / 8)

/* If the next word is `word`, steps over it and the space after it. */
static bool take_word(const char **at, const char *word)
{
    size_t length = strcspn(*at, " ");
    if (length != strlen(word) || strncmp(*at, word, length) != 0) {
        return false;
    }
    *at += length + ((*at)[length] == ' ');
    return true;
}

static int64_t take_count(struct state_reader *reader, const char **at, int64_t most)
{
    char *end;
    int64_t count = strtoll(*at, &end, 10);
    reader->nonsense |= end == *at || (*end && *end != ' ') || count < 0 || count > most;
    *at = end + (*end == ' ');
    return reader->nonsense ? 0 : count;
}

static void set_fact(struct state_reader *reader, const struct fact *fact, const char *value)
{
    void *member = (char *)reader->state + fact->offset;
    if (fact->type == FACT_TEXT) {
        snprintf(member, fact->size, "%.*s", (int)strspn(value, "0123456789abcdef-"), value);
    } else if (fact->type == FACT_UINT64) {
        *(uint64_t *)member = (uint64_t)take_count(reader, &value, LARGE_MAX);
    } else if (fact->type == FACT_INT) {
        *(int *)member = (int)take_count(reader, &value, SMALL_MAX);
    } else {
        *(bool *)member = take_count(reader, &value, 1);
    }
}

static bool read_fact(struct state_reader *reader, const char *at)
{
    for (int index = 0; state_fact(index); index++) {
        if (take_word(&at, state_fact(index)->name)) {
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
        if (audit_name(audit, name) && take_word(&at, name)) {
            audits->period[audit] = take_count(reader, &at, LARGE_MAX);
            audits->lifetime[audit] = take_count(reader, &at, LARGE_MAX);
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
    return take_word(at, name) ? setting_find(name) : SETTING_COUNT;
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

static bool take_table(const char **at, struct table_key *key)
{
    for (*key = TABLE_START; table_next(key);) {
        const char *rest = *at;
        if (take_word(&rest, games_at(key->game)->id) &&
            take_word(&rest, table_mode_id(*key, (char[SCORE_MODE_BYTES]){0}))) {
            *at = rest;
            return true;
        }
    }
    return false;
}

static bool take_score(struct state_reader *reader, const char *at, struct table_key *key,
                       struct score *score)
{
    uint64_t *last_id = &reader->state->records.scores.last_id;
    score->id = (uint64_t)take_count(reader, &at, LARGE_MAX);
    *last_id = score->id > *last_id ? score->id : *last_id;
    if (!take_table(&at, key)) {
        return false;
    }
    score->points = (int)take_count(reader, &at, INT_MAX);
    score->level = (int)take_count(reader, &at, INT_MAX);
    score->lives = (int)take_count(reader, &at, INT_MAX);
    score->ticks = (int)take_count(reader, &at, INT_MAX);
    bool printable = true;
    for (const char *letter = at; *letter; letter++) {
        printable &= *letter >= ' ' && *letter <= '~';
    }
    snprintf(score->initials, sizeof score->initials, "%s", printable ? at : NO_INITIALS);
    return true;
}

/* The rows of a table come best first. */
static bool read_score(struct state_reader *reader, const char *at)
{
    struct table_key key;
    struct score score = {0};
    if (!take_score(reader, at, &key, &score)) {
        return false;
    }
    struct score_table *table = scores_table(&reader->state->records.scores, key);
    if (table->count < TOP_SCORES) {
        table->entries[table->count++] = score;
    }
    return true;
}

/* One of an unknown game is dropped: by the time it could be counted it would be stale. */
static bool read_unfinished(struct state_reader *reader, const char *at)
{
    struct table_key key;
    struct score score = {0};
    if (take_score(reader, at, &key, &score)) {
        reader->state->records.unfinished =
            (struct unfinished_game){.exists = true, .table = key, .score = score};
    }
    return true;
}

static const struct {
    const char *name;
    bool (*read)(struct state_reader *reader, const char *at);
} KINDS[] = {
    {"fact", read_fact},
    {"audit", read_audit},
    {"setting", read_setting},
    {"last_read", read_last_read},
    {"control", read_control},
    {"score", read_score},
    {"unfinished", read_unfinished},
};

void state_read_row(struct state_reader *reader, const char *row)
{
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        const char *at = row;
        if (take_word(&at, KINDS[kind].name) && KINDS[kind].read(reader, at)) {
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
