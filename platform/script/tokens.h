/* The tokens of one line of a script. It remembers the first thing that was wrong with them. */
#pragma once

#include "core/machine.h"

struct tokens {
    char *rest;
    char *problem;     /* MESSAGE_BYTES, empty while all is well */
    const char *usage; /* how the line should read, for when tokens are missing or left over */
};

__attribute__((format(printf, 2, 3))) void tokens_fail(struct tokens *tokens, const char *format,
                                                       ...);

/* Whether any are left before the end or a comment. */
bool tokens_left(struct tokens *tokens);

/* Each of these takes the next token. After a failure the result is harmless, and of no use. */
char *tokens_take(struct tokens *tokens);
char *tokens_take_lowercase(struct tokens *tokens);
int64_t tokens_take_whole(struct tokens *tokens, const char *what, int64_t least, int64_t most);
float tokens_take_number(struct tokens *tokens, const char *what, int least, int most);

/* The index of the token among `choices`, which end with NULL. */
int tokens_take_choice(struct tokens *tokens, const char *const *choices);

/* All up to the end or a comment. */
char *tokens_take_rest(struct tokens *tokens);

/* The rest as a file's name. It may be in quotes; a # is part of it unless it follows a space. */
char *tokens_take_file(struct tokens *tokens);

/* Fails if any are left. */
void tokens_end(struct tokens *tokens);
