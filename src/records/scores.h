/* The top tens: one for each game, mode and class of score. */
#pragma once

#include "games/games.h"

#define TOP_SCORES 10
#define INITIALS_LENGTH 3
#define NO_INITIALS "---"
#define SCORE_MODE_BYTES 48

/* Teams do not compete with soloists, nor continued games with those played on one credit. */
enum score_class {
    CLASS_SOLO,
    CLASS_TEAM,
    CLASS_CONTINUED,
    CLASS_TEAM_CONTINUED,
    CLASS_CONTEST, /* only the last contest's mode has any */
    SCORE_CLASSES
};

struct score {
    uint64_t id; /* never 0 and never used again; its replay is stored under it */
    char initials[INITIALS_LENGTH + 1];
    int points, level, lives;
    int ticks;
    int date; /* YYYYMMDD; 0 if the time was unknown */
};

struct score_table {
    struct score entries[TOP_SCORES]; /* the best first */
    int count;
};

struct scores {
    struct score_table tables[GAMES_MAX][GAME_MODES][SCORE_CLASSES];
    uint64_t last_id;
};

/* Equal points rank by lives left, then by less time. */
bool score_beats(const struct score *score, const struct score *other);

/* The place from 0 that it would take, below any equal; -1 with no points, or too few. */
int scores_rank(const struct score_table *table, const struct score *score);

/* Enters a score at that place, if it has one, and returns it. A score with no id gets one. */
int scores_enter(struct scores *scores, struct score_table *table, struct score score);

void scores_remove(struct score_table *table, int rank);

/* Names one of the top tens. */
struct table_key {
    int game, mode;
    enum score_class class;
};

#define TABLE_KEYS (GAMES_MAX * GAME_MODES * SCORE_CLASSES)
#define TABLE_TITLE_BYTES 128

/* `index` is under TABLE_KEYS. A game's tables stand together, in the order of its modes. */
struct table_key table_key_at(int index);

/* Steps through the top tens of the modes that exist, from TABLE_START; false past the last. */
#define TABLE_START ((struct table_key){.mode = -1, .class = SCORE_CLASSES - 1})
bool table_next(struct table_key *key);

/* Its mode in storage, such as "arcade-team-continued". Returns `id`. */
const char *table_mode_id(struct table_key key, char id[SCORE_MODE_BYTES]);

/* Whether there is such a game and mode, and it has scores. */
bool table_exists(struct table_key key);

/* Its mode and class in words, such as "ARCADE TEAM". */
void table_title(int language, struct table_key key, char title[TABLE_TITLE_BYTES]);

/* A macro, so that the table is as constant as the scores are. */
#define scores_table(scores, key) (&(scores)->tables[(key).game][(key).mode][(key).class])

/* The score with that id, or NULL. */
const struct score *scores_find(const struct scores *scores, uint64_t id);
