/* Reads upright.ini as people really save it. The file is never written. */
#pragma once

#include "settings/parser.h"

#define SETTINGS_FILE_BYTES ((size_t)64 * 1024)

/* Each key's value when the file was last read; empty if it had no good one. */
struct last_read {
    char values[SETTING_COUNT][SETTING_TEXT_BYTES];
};

/* Reads `path`, and then the same with the ".txt" that editors add. Either may be missing. */
void settings_file_read(struct settings_file *file, const char *path);

/* Reads the contents of one file, which problems call `name`. A zero must follow them. */
void settings_file_parse(struct settings_file *file, const char *name, char *text, size_t size);

/*
 * Applies each key whose value is not the one that was last read. With a bad line about coins, none
 * about coins applies, and a cabinet that `is_new` and is asked to charge has no price.
 */
void settings_file_apply(const struct settings_file *file, struct records *records,
                         struct last_read *last_read, bool is_new);
