/* Publishes each of a cabinet's reports when it changes, and within a rate. */
#pragma once

#include "link/discovery.h"
#include "link/rate.h"

struct publication {
    bool sent;
    uint32_t checksum;
    struct rate rate;
};

struct reports {
    struct publication discovery[DISCOVERY_ENTITIES], status, audits, scores;
    struct audits told;
    bool stale;       /* the caller sets it whenever anything may have changed */
    int64_t retry_ns; /* for one that the rate held back */
};

/* All is sent again, since the broker may have lost it. */
void reports_connected(struct reports *reports);

void reports_step(struct reports *reports, struct client *client, const struct records *records,
                  const cJSON *health, bool running, int64_t now_ns);
