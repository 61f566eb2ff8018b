/*
 * Real-time priority for a thread that keeps to a deadline, where the system allows it.
 *
 * It cannot starve the machine. A thread has it only after a second in which it left a quarter of
 * its processor to others, and loses it at once if it runs for a quarter of a second without
 * sleeping. Threads that it starts do not inherit it.
 */
#pragma once

#include <stdint.h>

/* The later goes first. */
enum priority_rank {
    PRIORITY_LOOP,
    PRIORITY_SOUND,

    PRIORITY_RANKS
};

/* It starts zeroed, but for its rank, which no other thread has. */
struct priority {
    enum priority_rank rank;
    int64_t since_ns, used_ns;
};

/* The thread calls this each time round its loop. */
void priority_keep(struct priority *priority, int64_t now_ns);
