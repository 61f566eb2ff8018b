#include "screen/ticker.h"

void ticker_init(struct ticker *ticker, int64_t now_ns)
{
    *ticker = (struct ticker){.second_ns = now_ns};
}

int64_t ticker_next_ns(const struct ticker *ticker)
{
    return ticker->second_ns + ticker->taken * NS_PER_SECOND / TICKS_PER_SECOND;
}

static void step(struct ticker *ticker)
{
    if (++ticker->taken == TICKS_PER_SECOND) {
        ticker_init(ticker, ticker->second_ns + NS_PER_SECOND);
    }
}

int ticker_take(struct ticker *ticker, int64_t now_ns)
{
    int64_t earliest_ns = now_ns - (TICKER_MOST_CATCH_UP - 1) * TICK_NS;
    if (ticker_next_ns(ticker) < earliest_ns - TICK_NS / 2) {
        ticker_init(ticker, earliest_ns - TICK_NS / 2);
    }
    int due = 0;
    for (; ticker_next_ns(ticker) <= now_ns; due++) {
        step(ticker);
    }
    return due;
}

void ticker_align(struct ticker *ticker, int64_t vblank_ns)
{
    int64_t shift_ns = (vblank_ns - ticker_next_ns(ticker)) % TICK_NS;
    if (shift_ns > TICK_NS / 2) {
        shift_ns -= TICK_NS;
    } else if (shift_ns < -TICK_NS / 2) {
        shift_ns += TICK_NS;
    }
    ticker->second_ns += shift_ns;
}
