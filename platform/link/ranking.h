/* One table of the group: the scores that cabinets claim, the best first, and which are proved. */
#pragma once

#include "records/group.h"

#define RANKING_CLAIMS 48

enum claim_state {
    CLAIM_UNCHECKED,
    CLAIM_PROVED, /* at most TOP_SCORES are, and those are the table */
    CLAIM_REFUSED
};

struct claim {
    char cabinet[CABINET_ID_BYTES];
    uint64_t number; /* the score's id on that cabinet */
    struct group_entry entry;
    enum claim_state state;
    uint64_t seed; /* of a game that is proved */

    int misses; /* times that its replay was not there */
    int64_t retry_ns;

    bool own;
    bool on_broker; /* as far as this connection has seen */
    bool outdated;  /* the broker has other words for one of our own */
};

struct ranking {
    struct group_rules rules;
    struct claim claims[RANKING_CLAIMS];
    int count;
};

struct claim *ranking_find(struct ranking *ranking, const char *cabinet, uint64_t number);

/*
 * Enters a claim, or gives new names to the one that is there. No claim pushes out one that is
 * proved or is our own, and no cabinet has room for many more than a table's worth. False if it
 * or another was left out for lack of room.
 */
bool ranking_enter(struct ranking *ranking, const struct claim *claim);
void ranking_remove(struct ranking *ranking, struct claim *claim);

/* How many better claims are proved; with `or_new`, also those that have not been tried yet. */
int ranking_count_above(const struct ranking *ranking, const struct claim *claim, bool or_new);

/* Takes a claim whose replay is true into the table, unless that game is in it already. */
void ranking_prove(struct ranking *ranking, struct claim *claim, uint64_t seed);
