/* The top tens that a group of cabinets shares. They never enter a cabinet's own tables. */
#pragma once

#include "records/records.h"

/* Solo and team for each mode, and a contest. */
#define GROUP_TABLES (2 * GAMES_MAX * GAME_MODES + 1)
#define GROUP_RULES_BYTES 128
#define GROUP_NAME_BYTES 100

/* Set in the id of every entry, and in that of no score of the cabinet's own. */
#define GROUP_ID_BIT (UINT64_C(1) << 63)

/* All that two games must have in common to compete. */
struct group_rules {
    struct table_key table;
    int lives; /* this and the next count only in a mode that is adjustable */
    enum difficulty difficulty;
    int max_minutes;
    uint64_t seed;                /* of a contest */
    char name[GROUP_RULES_BYTES]; /* all that and the edition, as one word */
};

struct group_entry {
    struct score score;
    char name[GROUP_NAME_BYTES]; /* of its cabinet */
};

struct group_table {
    struct table_key key;
    struct group_entry entries[TOP_SCORES]; /* the best first */
    int count;
};

struct group {
    struct group_table tables[GROUP_TABLES]; /* none is empty */
    int count;
};

/* Lists the tables that a cabinet with those records shares, and returns how many there are. */
int group_list_rules(const struct records *records, struct group_rules list[GROUP_TABLES]);

/* The same for one score on every cabinet, and whatever its initials. */
uint64_t group_entry_id(const char *cabinet_id, const struct score *score);

/* Whether they differ in nothing that is published. */
bool group_entry_reads_alike(const struct group_entry *a, const struct group_entry *b);

/* The owner's last GROUP_REMOVALS removals, each kept by the lower half of its id. */
void group_remove(struct records *records, uint64_t entry_id);
bool group_is_removed(const struct records *records, uint64_t entry_id);
