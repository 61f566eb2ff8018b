/* A pool is an array of fixed size and a count of its entries in use, which stand oldest first. */
#pragma once

#include "base/basics.h"

/* Appends `entry`. It is false, and drops the entry, if the pool is full. */
#define POOL_ADD(array, count, entry)                                                              \
    ((count) < COUNT_OF(array) ? ((array)[(count)++] = (entry), true) : false)

/* Keeps, in order, the entries for which `condition` holds. In it `it` points to each in turn. */
#define POOL_KEEP(array, count, condition)                                                         \
    do {                                                                                           \
        __typeof__(*(array)) *kept = (array);                                                      \
        for (__typeof__(kept) it = kept; it < (array) + (count); it++) {                           \
            if (condition) {                                                                       \
                *kept++ = *it;                                                                     \
            }                                                                                      \
        }                                                                                          \
        (count) = (int)(kept - (array));                                                           \
    } while (false)

/* How far `ticks` is through `span`, from 0 to 1. Effects and banners are drawn from their age. */
static inline float progress(int ticks, int span)
{
    return clamp_float((float)ticks / (float)span, 0, 1);
}
