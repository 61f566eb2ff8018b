/* One cabinet's link: between its half of the exchange and the broker. */
#pragma once

#include "exchange/news.h"
#include "link/reports.h"
#include "link/sharing.h"

/* The longest that a caller may leave between steps. */
#define LINK_STEP_MS 100

struct link {
    const char *folder;
    int lock;

    struct records records;
    cJSON *health;
    bool has_records, running;
    bool withdrawn; /* the cabinet had a broker, and has none now */
    uint64_t records_stamp, health_stamp;
    int64_t now_ns, looked_ns;

    struct client client;
    struct reports reports;
    struct sharing sharing;

    struct commands waiting, given; /* the cabinet has one batch at a time */
    struct rate batches, clearings;

    enum link_state told_state;
    int64_t told_ns;
};

/* The strings must outlive it. NULL with errno, which is EAGAIN if the folder has a link already.
 */
struct link *link_create(const char *folder, const char *authority_file);
void link_destroy(struct link *link);

/* Returns whether to step again at once. Otherwise wait on client_poll. */
bool link_step(struct link *link, int64_t now_ns);
