/* The contest that the settings name, and the results of those before it. */
#pragma once

#include "records/scores.h"
#include "records/settings.h"

#define CONTEST_RESULTS 4

/* All that is fixed when a contest begins. Its scores stay in their table until the next begins. */
struct contest {
    bool running;
    struct table_key table; /* of CLASS_CONTEST */
    uint64_t seed;
    bool seed_given; /* by the settings; otherwise the cabinet chose it */
    int lives;
    enum difficulty difficulty;
    int began;                     /* a date */
    char name[SETTING_TEXT_BYTES]; /* may be empty */
};

struct contest_result {
    struct table_key table;
    int began, ended; /* dates */
    char name[SETTING_TEXT_BYTES];
    struct score_table scores; /* never empty */
};

struct contest_results {
    struct contest_result items[CONTEST_RESULTS]; /* the newest first */
    int count;
    bool announce; /* the newest has not been shown to the players yet */
};

/* The table that `contest.mode` names; false if it is none. */
bool contest_wanted(const struct settings *settings, struct table_key *table);

/* Whether the settings name this very contest or, if it is not running, none. */
bool contest_is_wanted(const struct contest *contest, const struct settings *settings);

/* The one that the settings name, which is not running if they name none. */
struct contest contest_begin(const struct settings *settings, uint64_t spare_seed, int date);

/* Keeps its result, unless nobody scored. */
void contest_keep_result(struct contest_results *results, const struct contest *contest,
                         const struct scores *scores, int date);

void contest_forget_result(struct contest_results *results, int index);
