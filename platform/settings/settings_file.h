/* Reads upright.ini as people really save it. The file is never written. */
#pragma once

#include "records/job.h"

#define SETTINGS_FILE_BYTES ((size_t)64 * 1024)
#define SETTINGS_FILE_PROBLEMS 8

/* Each key's value when the file was last read; empty if it had no good one. */
struct last_read {
    char values[SETTING_COUNT][SETTING_TEXT_BYTES];
};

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

/* Reads `path`, and then the same with the ".txt" that editors add. Either may be missing. */
void settings_file_read(struct settings_file *file, const char *path);

/* Reads the contents of one file, which problems call `name`. A zero must follow them. */
void settings_file_parse(struct settings_file *file, const char *name, char *text, size_t size);

bool settings_file_is_about_coins(enum setting setting);

/*
 * Applies each key whose value is not the one that was last read. With a bad line about coins, none
 * about coins applies, and a cabinet that `is_new` and is asked to charge has no price.
 */
void settings_file_apply(const struct settings_file *file, struct records *records,
                         struct last_read *last_read, bool is_new);
