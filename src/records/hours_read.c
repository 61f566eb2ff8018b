#include "records/hours_read.h"

#include <ctype.h>
#include <string.h>

#define BAD_FORM "must be " HOURS_FORM
#define AMBIGUOUS "could mean morning or evening: use the 24-hour clock, as in 09:00-17:00"
#define TOO_MANY "gives a day hours that overlap, or more than two spans"
#define ONLY_CLOSED "must give the other days' hours too, as in 10:00-22:00, sun closed"
#define NOON 12
#define LATEST_HOUR 30 /* in Japan a bar closes at 26:00 */

struct reader {
    const char *at;
    struct hours *hours;
    unsigned days, named; /* the days that spans now go to, and all that have been named */
    bool has_span;
    const char *problem;
};

/* A time of day, and how it was written. */
struct reading {
    int minutes;
    bool am, pm;
    bool padded; /* as only the 24-hour clock writes it: 09, or in full as 10:00 */
};

#define TAKE(reader, ...) take(reader, (const char *const[]){__VA_ARGS__, NULL})

/* The length of the start that they share, in either case. `word` is in lower case. */
static size_t shared_length(const char *text, const char *word)
{
    size_t length = 0;
    while (word[length] && tolower((unsigned char)text[length]) == (unsigned char)word[length]) {
        length++;
    }
    return length;
}

/* Steps over blanks, and then over the first of `words` that stands there. */
static bool take(struct reader *reader, const char *const *words)
{
    reader->at += strspn(reader->at, " \t");
    for (; *words; words++) {
        if (shared_length(reader->at, *words) == strlen(*words)) {
            reader->at += strlen(*words);
            return true;
        }
    }
    return false;
}

static bool take_dash(struct reader *reader)
{
    return TAKE(reader, "-", "–", "—", "−", "~", "〜", "ー", "to", "until");
}

static bool fail_unless(struct reader *reader, bool good, const char *problem)
{
    reader->problem = reader->problem || good ? reader->problem : problem;
    return good;
}

/* Steps over what parts one thing from the next, and says whether there is a next. */
static bool has_more(struct reader *reader)
{
    while (TAKE(reader, ",", ";", ":", "&", "+", "/", "、", "and")) {
    }
    return *reader->at && !reader->problem;
}

/* Two letters or more of its name; -1 if there is none. */
static int take_day(struct reader *reader)
{
    reader->at += strspn(reader->at, " \t");
    for (int day = 0; day < WEEKDAYS; day++) {
        size_t length = shared_length(reader->at, weekday_name(day));
        if (length >= 2 && !isalpha((unsigned char)reader->at[length])) {
            reader->at += length + (reader->at[length] == '.');
            return day;
        }
    }
    return -1;
}

/* One day or a range, which may pass Sunday; 0 if there is none. */
static unsigned take_days(struct reader *reader)
{
    if (TAKE(reader, "daily", "every day")) {
        return EVERY_DAY;
    }
    int day = take_day(reader);
    int last = day >= 0 && take_dash(reader) ? take_day(reader) : day;
    if (day < 0 || !fail_unless(reader, last >= 0, BAD_FORM)) {
        return 0;
    }
    unsigned days = 1u << last;
    for (; day != last; day = (day + 1) % WEEKDAYS) {
        days |= 1u << day;
    }
    return days;
}

static int take_digits(struct reader *reader, int least, int most)
{
    int number = 0, count = 0;
    for (; count < most && isdigit((unsigned char)*reader->at); count++) {
        number = 10 * number + *reader->at++ - '0';
    }
    fail_unless(reader, count >= least, BAD_FORM);
    return number;
}

/* Such as 18:00, 18.00, 1800, 18, or 6 pm. */
static struct reading take_time(struct reader *reader)
{
    reader->at += strspn(reader->at, " \t");
    const char *start = reader->at;
    int hour = take_digits(reader, 1, 2);
    reader->at += *reader->at == ':' || *reader->at == '.';
    int minute = isdigit((unsigned char)*reader->at) ? take_digits(reader, 2, 2) : 0;
    struct reading time = {.padded = *start == '0' || reader->at - start == sizeof "10:00" - 1};
    time.am = TAKE(reader, "am", "a.m.");
    time.pm = !time.am && TAKE(reader, "pm", "p.m.");
    fail_unless(reader, minute < HOUR_MINUTES && (hour <= NOON || !(time.am || time.pm)), BAD_FORM);
    time.minutes =
        (time.am || time.pm ? hour % NOON + NOON * time.pm : hour) * HOUR_MINUTES + minute;
    fail_unless(reader, time.minutes <= LATEST_HOUR * HOUR_MINUTES, BAD_FORM);
    return time;
}

/* "9-5" and "6-11pm" are not what they say. */
static bool is_ambiguous(struct reading from, struct reading until)
{
    int afternoon = (NOON + 1) * HOUR_MINUTES;
    if (until.pm) {
        return !from.am && !from.padded && from.minutes + NOON * HOUR_MINUTES < until.minutes;
    }
    return !until.am && !until.padded && from.minutes < afternoon && until.minutes <= from.minutes;
}

static struct span take_span(struct reader *reader)
{
    if (TAKE(reader, "always", "all day", "24h", "24/7")) {
        return ALL_DAY;
    }
    struct reading from = take_time(reader);
    fail_unless(reader, take_dash(reader), BAD_FORM);
    struct reading until = take_time(reader);
    fail_unless(reader, !is_ambiguous(from, until), AMBIGUOUS);
    fail_unless(reader, from.minutes <= DAY_MINUTES && until.minutes - from.minutes <= DAY_MINUTES,
                BAD_FORM);
    until.minutes -= until.minutes > DAY_MINUTES ? DAY_MINUTES : 0;
    return (struct span){from.minutes % DAY_MINUTES, until.minutes ? until.minutes : DAY_MINUTES};
}

static void add_span(struct reader *reader, struct span span)
{
    reader->has_span = true;
    for (int weekday = 0; weekday < WEEKDAYS; weekday++) {
        struct day_hours *day = &reader->hours->days[weekday];
        bool fits =
            day->count == 0 || (day->count < DAY_SPANS && !spans_overlap(day->spans[0], span));
        if (reader->days >> weekday & 1 && fail_unless(reader, fits, TOO_MANY)) {
            day->spans[day->count++] = span;
        }
    }
}

static void clear_days(struct hours *hours, unsigned days)
{
    for (int weekday = 0; weekday < WEEKDAYS; weekday++) {
        hours->days[weekday].count = days >> weekday & 1 ? 0 : hours->days[weekday].count;
    }
}

/* Any days, and one span. Days with nothing after them count whole. */
static void take_part(struct reader *reader)
{
    unsigned days = 0;
    for (unsigned more; has_more(reader) && (more = take_days(reader));) {
        days |= more;
    }
    reader->days = days ? days : reader->days;
    clear_days(reader->hours, days & ~reader->named);
    reader->named |= days == EVERY_DAY ? 0 : days;
    if (TAKE(reader, "never", "closed", "none", "off")) {
        clear_days(reader->hours, reader->days);
    } else {
        add_span(reader, *reader->at ? take_span(reader) : ALL_DAY);
    }
}

const char *hours_read(const char *text, struct hours *hours)
{
    struct reader reader = {.at = text, .hours = hours, .days = EVERY_DAY};
    *hours = (struct hours){0};
    fail_unless(&reader, has_more(&reader), BAD_FORM);
    while (has_more(&reader)) {
        take_part(&reader);
    }
    fail_unless(&reader, reader.has_span || !reader.named, ONLY_CLOSED);
    return reader.problem;
}
