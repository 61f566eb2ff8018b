/* What the readers of the stored rows share. Each takes words off the front of `*at`. */
#pragma once

#include <limits.h>

#include "storage/state.h"

/* No cabinet comes near these, and no sum of a few of them overflows. */
#define SMALL_MAX (INT_MAX / 4)
#define LARGE_MAX (INT64_MAX / 8)
#define DATE_MAX 99991231
#define STAMP_MAX INT64_C(999912312359)

/* Returns whether this release knows the row, which `at` has without its kind. */
typedef bool row_reader(struct state_reader *reader, const char *at);

/* If the next word is `word`, steps over it and the space after it. */
bool row_take_word(const char **at, const char *word);

/* What is no number from 0 to `most` makes the whole copy nonsense. */
int64_t row_take_count(struct state_reader *reader, const char **at, int64_t most);

/* A game and a mode; false if this release has no such table. */
bool row_take_table(const char **at, struct table_key *key);

/* The rest of a row, as row_write_score wrote it. */
bool row_take_score(struct state_reader *reader, const char *at, struct table_key *key,
                    struct score *score);

void row_write_table(FILE *file, struct table_key key);
void row_write_score(FILE *file, const char *kind, struct table_key key, const struct score *score);
