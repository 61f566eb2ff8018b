/* A token bucket: RATE_BURST at once, and then one in each period. A zeroed one is full. */
#pragma once

#include "base/basics.h"

#define RATE_BURST 20
#define RATE_PERIOD_NS (5 * NS_PER_SECOND)

struct rate {
    int64_t full_ns;
};

static inline bool rate_take(struct rate *rate, int64_t now_ns, int64_t period_ns)
{
    int64_t full_ns = (rate->full_ns > now_ns ? rate->full_ns : now_ns) + period_ns;
    if (full_ns > now_ns + RATE_BURST * period_ns) {
        return false;
    }
    rate->full_ns = full_ns;
    return true;
}
