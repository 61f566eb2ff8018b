#include "script/tokens.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t"

void tokens_fail(struct tokens *tokens, const char *format, ...)
{
    if (tokens->problem[0] == '\0') {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(tokens->problem, MESSAGE_BYTES, format, arguments);
        va_end(arguments);
    }
}

bool tokens_left(struct tokens *tokens)
{
    tokens->rest += strspn(tokens->rest, SPACES);
    return *tokens->rest != '\0' && *tokens->rest != '#';
}

static void expect_more(struct tokens *tokens)
{
    if (!tokens_left(tokens)) {
        tokens_fail(tokens, "something is missing; write: %s", tokens->usage);
    }
}

/* Takes the next `length` bytes. A comment that starts right after them is dropped. */
static char *cut(struct tokens *tokens, size_t length)
{
    char *taken = tokens->rest;
    tokens->rest += length + (taken[length] != '\0' && taken[length] != '#');
    taken[length] = '\0';
    return taken;
}

char *tokens_take(struct tokens *tokens)
{
    expect_more(tokens);
    return cut(tokens, strcspn(tokens->rest, SPACES "#"));
}

char *tokens_take_lowercase(struct tokens *tokens)
{
    char *token = tokens_take(tokens);
    for (char *letter = token; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return token;
}

int64_t tokens_take_whole(struct tokens *tokens, const char *what, int64_t least, int64_t most)
{
    char *end = NULL;
    const char *token = tokens_take(tokens);
    int64_t value = strtoll(token, &end, 10);
    if (*end != '\0' || value < least || value > most) {
        tokens_fail(tokens,
                    "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%.40s'", what,
                    least, most, token);
        return least;
    }
    return value;
}

float tokens_take_number(struct tokens *tokens, const char *what, int least, int most)
{
    char *end = NULL;
    const char *token = tokens_take(tokens);
    float value = strtof(token, &end);
    if (*end != '\0' || !(value >= (float)least && value <= (float)most)) {
        tokens_fail(tokens, "%s must be a number from %d to %d, not '%.40s'", what, least, most,
                    token);
        return 0;
    }
    return value;
}

int tokens_take_choice(struct tokens *tokens, const char *const *choices)
{
    const char *token = tokens_take_lowercase(tokens);
    char listed[MESSAGE_BYTES] = "";
    for (int i = 0; choices[i] != NULL; i++) {
        if (strcmp(choices[i], token) == 0) {
            return i;
        }
        size_t used = strlen(listed);
        const char *joint = i == 0 ? "" : choices[i + 1] != NULL ? ", " : " or ";
        snprintf(listed + used, sizeof listed - used, "%s%s", joint, choices[i]);
    }
    tokens_fail(tokens, "expected %s, not '%.40s'", listed, token);
    return 0;
}

static char *cut_trimmed(struct tokens *tokens, size_t length)
{
    while (length > 0 && isblank((unsigned char)tokens->rest[length - 1])) {
        length--;
    }
    return cut(tokens, length);
}

char *tokens_take_rest(struct tokens *tokens)
{
    expect_more(tokens);
    return cut_trimmed(tokens, strcspn(tokens->rest, "#"));
}

static char *take_quoted(struct tokens *tokens)
{
    const char quote[] = {*tokens->rest++, '\0'};
    size_t length = strcspn(tokens->rest, quote);
    if (tokens->rest[length] == '\0') {
        tokens_fail(tokens, "the file's name lacks its closing quote");
    }
    return cut(tokens, length);
}

char *tokens_take_file(struct tokens *tokens)
{
    expect_more(tokens);
    const char *name = tokens->rest;
    if (*name == '"' || *name == '\'') {
        return take_quoted(tokens);
    }
    size_t length = 0;
    while (name[length] != '\0' &&
           !(isblank((unsigned char)name[length]) && name[length + 1] == '#')) {
        length++;
    }
    return cut_trimmed(tokens, length);
}

void tokens_end(struct tokens *tokens)
{
    if (tokens_left(tokens)) {
        tokens_fail(tokens, "'%.40s' is too much; write: %s", tokens_take(tokens), tokens->usage);
    }
}
