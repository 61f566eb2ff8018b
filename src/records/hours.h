/* Hours of the week, such as "mon-fri 10:00-22:00, sat 09:00-02:00". */
#pragma once

#include "records/calendar.h"

#define DAY_SPANS 2
#define EVERY_DAY ((1u << WEEKDAYS) - 1)

/* Minutes after midnight. One that ends at or before its start runs into the next day. */
struct span {
    int from, until;
};

struct day_hours {
    struct span spans[DAY_SPANS];
    int count;
};

struct hours {
    struct day_hours days[WEEKDAYS]; /* from Monday */
};

#define ALL_DAY ((struct span){0, DAY_MINUTES})

/* Monday's is "monday". */
const char *weekday_name(int weekday);

static inline int span_minutes(struct span span)
{
    return span.until - span.from + (span.until <= span.from ? DAY_MINUTES : 0);
}

bool spans_overlap(struct span a, struct span b);

/* By the clock on the wall, so the hour that summer time repeats counts twice. */
bool hours_cover(const struct hours *hours, struct local_time time);

/* Their one proper spelling, which takes at most 202 bytes and the zero. */
void hours_write(const struct hours *hours, char *text, size_t room);

/* One day's spans; empty if it has none. */
void hours_write_day(const struct day_hours *day, char *text, size_t room);
