#include "storage/rows.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool row_take_word(const char **at, const char *word)
{
    size_t length = strcspn(*at, " ");
    if (length != strlen(word) || strncmp(*at, word, length) != 0) {
        return false;
    }
    *at += length + ((*at)[length] == ' ');
    return true;
}

int64_t row_take_count(struct state_reader *reader, const char **at, int64_t most)
{
    char *end;
    int64_t count = strtoll(*at, &end, 10);
    reader->nonsense |= end == *at || (*end && *end != ' ') || count < 0 || count > most;
    *at = end + (*end == ' ');
    return reader->nonsense ? 0 : count;
}

bool row_take_table(const char **at, struct table_key *key)
{
    for (*key = TABLE_START; table_next(key);) {
        const char *rest = *at;
        if (row_take_word(&rest, games_at(key->game)->id) &&
            row_take_word(&rest, table_mode_id(*key, (char[SCORE_MODE_BYTES]){0}))) {
            *at = rest;
            return true;
        }
    }
    return false;
}

bool row_take_score(struct state_reader *reader, const char *at, struct table_key *key,
                    struct score *score)
{
    uint64_t *last_id = &reader->state->records.scores.last_id;
    score->id = (uint64_t)row_take_count(reader, &at, LARGE_MAX);
    *last_id = score->id > *last_id ? score->id : *last_id;
    if (!row_take_table(&at, key)) {
        return false;
    }
    score->points = (int)row_take_count(reader, &at, INT_MAX);
    score->level = (int)row_take_count(reader, &at, INT_MAX);
    score->lives = (int)row_take_count(reader, &at, INT_MAX);
    score->ticks = (int)row_take_count(reader, &at, INT_MAX);
    bool printable = true;
    for (const char *letter = at; *letter; letter++) {
        printable &= *letter >= ' ' && *letter <= '~';
    }
    snprintf(score->initials, sizeof score->initials, "%s", printable ? at : NO_INITIALS);
    return true;
}

void row_write_table(FILE *file, struct table_key key)
{
    fprintf(file, "%s %s", games_at(key.game)->id, table_mode_id(key, (char[SCORE_MODE_BYTES]){0}));
}

void row_write_score(FILE *file, const char *kind, struct table_key key, const struct score *score)
{
    fprintf(file, "%s %" PRIu64 " ", kind, score->id);
    row_write_table(file, key);
    fprintf(file, " %d %d %d %d %s\n", score->points, score->level, score->lives, score->ticks,
            score->initials);
}
