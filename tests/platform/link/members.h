/* Simulated cabinets for the benchmark: made-up records, each under a real link. */
#pragma once

#include "exchange/outgoing.h"
#include "games.h"
#include "link/link.h"

#define MEMBERS_MAX 2000

struct member {
    struct records records;
    struct path folder;
    struct link *link;
    int64_t due_ns;
};

struct fleet {
    const char *broker, *authority, *folder;
    struct member *members[MEMBERS_MAX];
    int count;
    int64_t skipped_ns; /* the links' clock runs this far ahead */
    int64_t deadline_ns;
};

struct member *fleet_add(struct fleet *fleet, const char *group);

/* Steps the links as their programs would, until all are `done`. Past the deadline, it exits. */
void fleet_run(struct fleet *fleet, bool (*done)(const struct link *link, int goal), int goal);

/* As `done`: it has heard all that the broker had; and it has told its cabinet of so many entries.
 */
bool link_is_settled(const struct link *link, int unused);
bool link_has_entries(const struct link *link, int count);

/* Enters the score, and stores its replay. */
void member_score(struct member *member, struct table_key key, struct score score,
                  const struct bot_game *game);

/* Hands its records to its link. */
void member_tell(struct member *member);
