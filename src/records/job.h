/* A request to the platform, and its outcome. */
#pragma once

#include "base/basics.h"

#define MESSAGE_BYTES 200

/* Work that takes the platform a while. One runs at a time. */
enum job {
    JOB_NONE,
    JOB_BACKUP,
    JOB_RESTORE,
    JOB_BENCH,
    JOB_RESTART,
    JOB_POWER_OFF
};

struct machine_job {
    enum job running; /* the cabinet sets it; the platform clears it when it has the outcome */
    bool succeeded;
    char outcome[2 * MESSAGE_BYTES];
};
