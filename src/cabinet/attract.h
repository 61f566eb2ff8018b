/* The attract cycle: the title, then for each game its story, card, demo, cast and top ten. */
#pragma once

#include "core/core.h"

enum attract_page {
    ATTRACT_NOTICES,
    ATTRACT_RESULT,  /* of a contest that has ended */
    ATTRACT_CONTEST, /* its table, and then its leader's game as ATTRACT_DEMO */
    ATTRACT_TITLE,
    ATTRACT_STORY,
    ATTRACT_HOW_TO,
    ATTRACT_DEMO,
    ATTRACT_CAST,
    ATTRACT_SCORES,
    ATTRACT_GROUP_SCORES, /* these two only if the group has a table for the game */
    ATTRACT_GROUP_CHAMPION
};

struct attract {
    enum attract_page page;
    int ticks; /* on this page */
    int cycle;
    int first_cycle; /* since the last players left */
    int first_notice;
    bool logo_noticed;
    int results_shown;
    int grace_ticks;          /* after closing time, how much longer credits can be played */
    struct table_key table;   /* the game that these pages are about, and its table on show */
    int new_rank;             /* of the score just made, to point out; else -1 */
    struct group_table group; /* a copy, since the group's tables change at any time */
};

/* The length of a cycle in which no demo ends early. */
int attract_cycle_seconds(const struct core *core);
