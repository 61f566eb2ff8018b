/* What the files that read upright.ini share. */
#pragma once

#include "records/job.h"
#include "settings/ini_text.h"

#define SETTINGS_FILE_PROBLEMS 8

/* A zeroed one has read nothing. */
struct settings_file {
    bool found;      /* a file of that name exists */
    bool incomplete; /* one could not be read at all */
    bool given[SETTING_COUNT];
    struct settings settings; /* of those that are given */

    bool bad_coins;     /* a line that seems to be about coins has a problem */
    bool bad_free_play; /* and seems to be about free play */

    /* Every problem is logged, and the first few are kept for the screen. */
    int problem_count;
    char problems[SETTINGS_FILE_PROBLEMS][MESSAGE_BYTES];
};

struct parser {
    struct settings_file *file;
    const char *name;
    char *rest;
    int line_number;              /* 0 for a problem with the whole file */
    char *line;                   /* normalized */
    bool awaiting_key;            /* inih has not made sense of the line yet */
    char section[INI_NAME_BYTES]; /* of the last heading, even a broken one */
};

/* Logs a problem with the present line, and keeps it for the screen. */
__attribute__((format(printf, 2, 3))) void parser_complain(const struct parser *parser,
                                                           const char *format, ...);

/* Notes whether a bad line may have been about coins. `words` is what can be made of its name. */
void parser_suspect(const struct parser *parser, const char *words);

/* inih's handler, with the parser as its context. */
int parser_take_key(void *context, const char *section, const char *key, const char *value);
