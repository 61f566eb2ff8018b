/* A script's screen, which takes modes and flips as a real one would. */
#pragma once

#include "host.h"
#include "script/parse.h"

struct monitor {
    struct script_monitor offers;
    struct mode_request request; /* that its mode was chosen for */
    int64_t flip_ns;             /* when the waiting frame will be shown; INT64_MAX if none waits */
    bool asleep;
};

/* Plugs in a screen with these modes in place of the last, or with none, unplugs it. */
void monitor_plug(struct monitor *monitor, struct host *host, const struct script_monitor *offers);

/* Moves on to the next flip or wake of the pacer. False, and to `end_ns`, if none is before it. */
bool monitor_advance(struct monitor *monitor, struct host *host, int64_t *now_ns, int64_t end_ns);
