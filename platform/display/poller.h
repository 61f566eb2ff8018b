/* When to check on the screen and search for a better one. A probe can cost several frames. */
#pragma once

#include "display/output.h"

/* A zeroed one is ready. */
struct poller {
    bool needs_probe;            /* something has changed, so the connector in use is probed too */
    int64_t check_ns, search_ns; /* when each is next due */
    int64_t edid_ns;             /* when to ask again for an EDID that is missing */
    int edid_tries;
};

/* Does whatever is due. */
void poller_run(struct poller *poller, struct output *output);
