/* Sixty ticks a second from a monotonic clock, with no drift however long it runs. */
#pragma once

#include "base/basics.h"

#define TICK_NS (NS_PER_SECOND / TICKS_PER_SECOND)

/* After a longer stall the rest is dropped: the game waits rather than runs on unseen. */
#define TICKER_MOST_CATCH_UP 15

struct ticker {
    int64_t second_ns; /* when the present second began */
    int taken;         /* of that second's ticks */
};

/* The first tick is due at once. */
void ticker_init(struct ticker *ticker, int64_t now_ns);

int64_t ticker_next_ns(const struct ticker *ticker);

/* How many ticks have come due since the last call. */
int ticker_take(struct ticker *ticker, int64_t now_ns);

/* Shifts the ticks by at most half of one, so that one of them falls on `vblank_ns`. */
void ticker_align(struct ticker *ticker, int64_t vblank_ns);
