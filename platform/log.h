/* One-line messages on standard error, which the journal keeps for the service. */
#pragma once

#include <stdint.h>

#define LOG_PERIOD_SECONDS 600
#define LOG_LINES_A_PERIOD 300
#define LOG_REPEATS_A_PERIOD 5

/* Prints "upright: " and the message, with a ? for any control character. Safe from any thread. */
__attribute__((format(printf, 1, 2))) void log_line(const char *format, ...);

/*
 * For a program that runs for months: from now on the limits above hold, by that clock, and the
 * first line of the next period says how many were left out. NULL lifts them.
 */
void log_limit(int64_t (*now_ns)(void));
