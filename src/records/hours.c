#include "records/hours.h"

#include <stdio.h>
#include <string.h>

#define DAY_TEXT_BYTES 32

const char *weekday_name(int weekday)
{
    static const char *const NAMES[WEEKDAYS] = {"monday", "tuesday",  "wednesday", "thursday",
                                                "friday", "saturday", "sunday"};
    return NAMES[weekday];
}

/* `minute` counts from the midnight before the span begins. */
static bool span_covers(struct span span, int minute)
{
    return minute >= span.from && minute < span.from + span_minutes(span);
}

bool spans_overlap(struct span a, struct span b)
{
    return span_covers(a, b.from) || span_covers(b, a.from);
}

static bool day_covers(const struct day_hours *day, int minute)
{
    bool covered = false;
    for (int i = 0; i < day->count; i++) {
        covered |= span_covers(day->spans[i], minute);
    }
    return covered;
}

bool hours_cover(const struct hours *hours, struct local_time time)
{
    int today = date_weekday(local_time_date(time));
    int minute = time.hour * HOUR_MINUTES + time.minute;
    return day_covers(&hours->days[today], minute) ||
           day_covers(&hours->days[wrap_int(today - 1, WEEKDAYS)], minute + DAY_MINUTES);
}

void hours_write_day(const struct day_hours *day, char *text, size_t room)
{
    text[0] = '\0';
    for (int i = 0; i < day->count; i++) {
        struct span span = day->spans[i];
        size_t used = strlen(text);
        snprintf(text + used, room - used, "%s%02d:%02d-%02d:%02d", i ? " " : "",
                 span.from / HOUR_MINUTES, span.from % HOUR_MINUTES, span.until / HOUR_MINUTES,
                 span.until % HOUR_MINUTES);
    }
}

static void write_days(int first, int last, const char *spans, char *text, size_t room)
{
    size_t used = strlen(text);
    if (last - first == WEEKDAYS - 1) {
        bool always = strcmp(spans, "00:00-24:00") == 0;
        snprintf(text, room, "%s", always ? "always" : *spans ? spans : "never");
    } else if (*spans) {
        snprintf(text + used, room - used, "%s%.3s%s%.3s %s", used ? ", " : "", weekday_name(first),
                 last > first ? "-" : "", last > first ? weekday_name(last) : "", spans);
    }
}

void hours_write(const struct hours *hours, char *text, size_t room)
{
    char spans[WEEKDAYS][DAY_TEXT_BYTES];
    for (int day = 0; day < WEEKDAYS; day++) {
        hours_write_day(&hours->days[day], spans[day], DAY_TEXT_BYTES);
    }
    text[0] = '\0';
    for (int first = 0, day = 0; day < WEEKDAYS; day++) {
        if (day == WEEKDAYS - 1 || strcmp(spans[day], spans[day + 1]) != 0) {
            write_days(first, day, spans[day], text, room);
            first = day + 1;
        }
    }
}
