/* All that is stored apart from the replays, and its text: a line of "kind name value" a row. */
#pragma once

#include <stdio.h>

#include "settings/settings_file.h"

#define BOOT_ID_BYTES 40
#define UNKNOWN_ROWS_BYTES (32 * 1024)

struct state {
    struct records records;
    struct last_read last_read;

    /* The kernel's name for the boot in which the cabinet started; empty after a clean exit. */
    char running_boot[BOOT_ID_BYTES];

    /* The rows of a release that knows more, which are written back as they came. */
    char unknown_rows[UNKNOWN_ROWS_BYTES];
};

/* How an attempt to read a state went. */
enum condition {
    CONDITION_GOOD,
    CONDITION_MISSING,
    CONDITION_DAMAGED,   /* or not ours, or over the limit */
    CONDITION_NEWER,     /* a later release wrote it, and this one must not */
    CONDITION_UNREADABLE /* for a reason that may pass, such as its permissions */
};

/* A new cabinet's. */
void state_init(struct state *state);

/* Whether a score, also one among the unknown rows, or the game under way has that id. */
bool state_needs_replay(const struct state *state, uint64_t id);

/* The members that are stored as one row of the kind "fact" each. */
struct fact {
    const char *name;
    size_t offset, size;
    enum {
        FACT_FLAG,
        FACT_INT,
        FACT_UINT64,
        FACT_TEXT
    } type;
};

/* NULL past the last. */
const struct fact *state_fact(int index);

/* The rows that change with every coin and game. */
void state_write_counters(FILE *file, const struct state *state);

/* All the other rows. */
void state_write_tables(FILE *file, const struct state *state);

/* Takes rows into a new cabinet's state. Only `state` is set at the start. */
struct state_reader {
    struct state *state;
    bool has_pin, has_price, nonsense, overflowed;
    struct score *last_score;
    bool in_result; /* the last result was one that this release knows */
};

void state_read_row(struct state_reader *reader, const char *row);

/* Rows without a PIN or a price are damaged, since the defaults would give the games away. */
enum condition state_read_outcome(const struct state_reader *reader);

#define FOLDER_COPIES 2

/* What was found in a state folder. */
struct contents {
    enum condition condition; /* of the best that there is; missing only if there never was any */
    bool damaged[FOLDER_COPIES];
    bool is_version_1;
    bool has_settings;  /* if not, and they are not just missing, the price is unknown */
    const char *notice; /* NULL, or the damage that was found, for the owner */
    struct state state;
};
