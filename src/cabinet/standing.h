/* The top tens as players see them, with house scores in the free places, and a game's place there.
 */
#pragma once

#include "cabinet/session.h"

struct standing {
    struct table_key table;
    int points;
    int rank;      /* from 0; -1 if it made no top ten */
    int next_rank; /* the one that it just missed; -1 if it is the best */
    int missing;   /* the points that this would have taken */
};

/* A house score has the id 0. It gives way to any real one, and is never stored. */
struct score_table standing_table(const struct core *core, struct table_key key);

/* Of a game that is over: its final score, or if only that ranks, the one reached alone. */
struct standing standing_of(const struct session *session, const struct core *core);
