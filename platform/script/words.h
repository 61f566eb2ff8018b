/* The words of one line of a script. It remembers the first thing that was wrong with them. */
#pragma once

#include "core/machine.h"

struct words {
    char *rest;
    char *problem;     /* MESSAGE_BYTES, empty while all is well */
    const char *usage; /* how the line should read, for when words are missing or left over */
};

__attribute__((format(printf, 2, 3))) void words_fail(struct words *words, const char *format, ...);

/* Whether any are left before the end or a comment. */
bool words_left(struct words *words);

/* Each of these takes the next word. After a failure the result is harmless, and of no use. */
char *words_take(struct words *words);
char *words_take_lowercase(struct words *words);
int64_t words_take_whole(struct words *words, const char *what, int64_t least, int64_t most);
float words_take_number(struct words *words, const char *what, int least, int most);

/* The index of the word among `choices`, which end with NULL. */
int words_take_choice(struct words *words, const char *const *choices);

/* All up to the end or a comment. */
char *words_take_rest(struct words *words);

/* The rest as a file's name. It may be in quotes; a # is part of it unless it follows a space. */
char *words_take_file(struct words *words);

/* Fails if any are left. */
void words_end(struct words *words);
