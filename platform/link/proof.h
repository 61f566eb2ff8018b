/* Plays a replay through, a little at a time, to learn whether it makes the score that is claimed.
 */
#pragma once

#include "cabinet/match.h"
#include "records/group.h"
#include "records/replay.h"
#include "storage/files.h"

enum verdict {
    VERDICT_OPEN,
    VERDICT_TRUE,
    VERDICT_FALSE
};

/* Large: see struct replay. */
struct proof {
    struct group_rules rules;
    struct score claimed;
    struct replay_reader reader;
    struct match match;
    struct replay replay;
};

/* False at once if the file is no replay of a game under those rules. */
bool proof_begin(struct proof *proof, const struct group_rules *rules, const struct score *claimed,
                 struct bytes file);

enum verdict proof_advance(struct proof *proof, int ticks);
