/* The constants and one-line helpers that every part of the cabinet uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SEATS 4
#define TICKS_PER_SECOND 60
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

/* The nearest whole number of ticks. */
#define TICKS_OF_MS(ms) ((TICKS_PER_SECOND * (ms) + 500) / 1000)
#define TICKS_OF_SECONDS(seconds) (TICKS_PER_SECOND * (seconds))

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

/* For a parameter that a callback has no use for. */
#define UNUSED __attribute__((unused))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline float clamp_float(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

/* The remainder in 0 to count - 1, also for a negative value. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

/* A set of seats has bit n for seat n. */
static inline bool seat_in(unsigned seats, int seat)
{
    return (seats >> seat & 1) != 0;
}

static inline int seats_count(unsigned seats)
{
    return __builtin_popcount(seats);
}

/* `seats`, with the first free ones added until there are `count`. */
static inline unsigned seats_fill(unsigned seats, int count)
{
    while (seats_count(seats) < count) {
        seats |= seats + 1;
    }
    return seats;
}
