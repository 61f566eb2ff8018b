/* What the three parts of sharing have in common: the tables, their checks and our offers. */
#pragma once

#include "link/client.h"
#include "link/ranking.h"
#include "link/rate.h"

/* The one claim that is being checked. It is named, since claims move and go. */
struct check {
    int table;
    char cabinet[CABINET_ID_BYTES];
    uint64_t number, entry_id; /* 0 while there is none */
    struct bytes file;         /* no data while the broker is being asked for it */
    struct proof *proof;
};

struct sharing {
    struct client *client;
    const char *folder; /* of the exchange */
    const struct records *records;

    char group[SETTING_TEXT_BYTES];
    struct ranking *rankings;
    int count;
    struct check check;
    bool changed; /* the tables may be other than the cabinet last heard */

    bool listed;         /* the claims that the broker had retained have come */
    int64_t sweep_ns;    /* when to forget those that it no longer has; 0 for never */
    bool missed;         /* some could not be dealt with, and must be asked for again */
    int64_t relisted_ns; /* when they were last asked for */
    struct rate uploads, withdrawals;
};

static inline struct topic replay_topic(const char *cabinet, uint64_t number)
{
    return topic_of("upright/%s/replay/%llu", cabinet, (unsigned long long)number);
}
