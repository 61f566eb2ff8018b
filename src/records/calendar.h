/* Dates and times of day where the cabinet stands. The platform knows the zone. */
#pragma once

#include "base/basics.h"

#define WEEKDAYS 7
#define DAY_HOURS 24
#define HOUR_MINUTES 60
#define DAY_MINUTES (DAY_HOURS * HOUR_MINUTES)
#define DATE_TEXT_BYTES 32

/* Zeroed while the time is unknown. */
struct local_time {
    int year, month, day; /* January is 1 */
    int hour, minute, second;
    int utc_offset_minutes;
};

/* A date is the number YYYYMMDD, or 0 if it is unknown. */
static inline int local_time_date(struct local_time time)
{
    return time.year * 10000 + time.month * 100 + time.day;
}

/* A stamp is the number YYYYMMDDhhmm, or 0 if it is unknown. */
static inline int64_t local_time_stamp(struct local_time time)
{
    return (int64_t)local_time_date(time) * 10000 + (int64_t)time.hour * 100 + time.minute;
}

/* Monday is 0. */
int date_weekday(int date);

int month_days(int year, int month);

/* Each returns `text`, which is empty for an unknown time. */
const char *date_text(int date, char text[DATE_TEXT_BYTES]);       /* 2027-03-01 */
const char *stamp_text(int64_t stamp, char text[DATE_TEXT_BYTES]); /* 2027-03-01 10:00 */
const char *local_time_iso(struct local_time time, char text[DATE_TEXT_BYTES]);
