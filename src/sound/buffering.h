/* How much sound to keep queued: as little as this machine can feed without running dry. */
#pragma once

#include "base/basics.h"

#define BUFFERING_LEAST_MS 20

/* A zeroed one is ready. */
struct buffering {
    int growth;         /* steps above the least */
    int failed_shrinks; /* shrinkings that had to be undone; each doubles the wait for the next */
    bool just_shrunk;   /* the last change was a shrinking */
    bool had_underrun;  /* at some time */
    int64_t last_event_ns; /* the last underrun or change */
};

int buffering_ms(const struct buffering *buffering);

/* Notes an underrun. One alone is taken for chance; another soon after makes the buffer grow. */
void buffering_underrun(struct buffering *buffering, int64_t now_ns);

/* Call when a gap would not be heard. True if all has long been well, and it is to shrink. */
bool buffering_shrink(struct buffering *buffering, int64_t now_ns);
