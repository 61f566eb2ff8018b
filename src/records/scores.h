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
    SCORE_CLASSES
};

struct score {
    uint64_t id; /* never 0 and never used again; its replay is stored under it */
    char initials[INITIALS_LENGTH + 1];
    int points, level, lives;
    int ticks;
};

struct score_table {
    struct score entries[TOP_SCORES]; /* the best first */
    int count;
};

struct scores {
    struct score_table tables[GAMES_MAX][GAME_MODES][SCORE_CLASSES];
    uint64_t last_id;
};

/*
 * The place from 0 that a score would take, or -1 if it has no points or is not good enough.
 * Equal points rank by lives left, then by less time, then by who was first.
 */
int scores_rank(const struct score_table *table, const struct score *score);

/* Enters a score at that place, if it has one, and returns it. A score with no id gets one. */
int scores_enter(struct scores *scores, struct score_table *table, struct score score);

void scores_remove(struct score_table *table, int place);

/* Names one of the top tens. */
struct table_key {
    int game, mode;
    enum score_class class;
};

#define TABLE_KEYS (GAMES_MAX * GAME_MODES * SCORE_CLASSES)
#define TABLE_TITLE_BYTES 48

/* `index` is under TABLE_KEYS. A game's tables stand together, in the order of its modes. */
struct table_key table_key_at(int index);

/* Whether there is such a game and mode, and it has scores. */
bool table_exists(struct table_key key);

/* Its mode and class in words, such as "ARCADE TEAM". */
void table_title(struct table_key key, char title[TABLE_TITLE_BYTES]);

/* A macro, so that the table is as constant as the scores are. */
#define scores_table(scores, key) (&(scores)->tables[(key).game][(key).mode][(key).class])

/* One of the top tens, and its name in the database and in CSV. */
struct score_board {
    int visited;
    int game, mode;
    enum score_class class;
    char mode_name[SCORE_MODE_BYTES]; /* such as "arcade" or "arcade-team-continued" */
};

/* Steps through the top tens that exist, from a zeroed board; false past the last. */
bool score_board_next(struct score_board *board);

#define SCORE_TABLE(scores, board) (&(scores)->tables[(board).game][(board).mode][(board).class])

/* The score with that id, or NULL. */
const struct score *scores_find(const struct scores *scores, uint64_t id);
