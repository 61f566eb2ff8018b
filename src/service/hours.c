/* The pages that change opening or quiet hours: the week, whose subject is the setting, and a day.
 */
#include <string.h>

#include "records/hours_read.h"
#include "service/pages.h"

#define STEP_MINUTES 30
#define ALL_DAYS WEEKDAYS /* its word follows Sunday's */

enum kind {
    NEVER,
    WHOLE,
    ONE_SPAN,
    TWO_SPANS,
    KINDS
};

static const enum word KIND_NAMES[KINDS] = {WORD_NO_HOURS, WORD_ALL_DAY, WORD_ONE_SPAN,
                                            WORD_TWO_SPANS};

static struct hours hours_of(const struct service *service, int setting)
{
    struct hours hours;
    hours_read(settings_text(core_settings(service->core), (enum setting)setting), &hours);
    return hours;
}

static enum kind kind_of(struct day_hours day)
{
    if (day.count == 1 && day.spans[0].from == 0 && day.spans[0].until == DAY_MINUTES) {
        return WHOLE;
    }
    return day.count ? WHOLE + day.count : NEVER;
}

/* For a day's page, which stands on the week's. The page for all days starts from Monday. */
static int edited_setting(const struct service *service)
{
    return service->stack[service->depth - 2].subject;
}

static struct day_hours edited_day(const struct service *service)
{
    return hours_of(service, edited_setting(service)).days[page_top(service)->subject % ALL_DAYS];
}

/* Spans that would overlap are refused. */
static void store_day(struct service *service, struct day_hours day)
{
    struct hours hours = hours_of(service, edited_setting(service));
    for (int weekday = 0; weekday < WEEKDAYS; weekday++) {
        if (page_top(service)->subject == weekday || page_top(service)->subject == ALL_DAYS) {
            hours.days[weekday] = day;
        }
    }
    char text[SETTING_TEXT_BYTES];
    hours_write(&hours, text, sizeof text);
    settings_store(service, (enum setting)edited_setting(service), text);
}

static void step_kind(struct service *service, int kind, int step)
{
    static const struct day_hours USUAL[KINDS] = {
        [WHOLE] = {{{0, DAY_MINUTES}}, 1},
        [ONE_SPAN] = {{{10 * HOUR_MINUTES, 22 * HOUR_MINUTES}}, 1},
        [TWO_SPANS] = {{{10 * HOUR_MINUTES, 13 * HOUR_MINUTES},
                        {14 * HOUR_MINUTES, 22 * HOUR_MINUTES}},
                       2},
    };
    store_day(service, USUAL[wrap_int(kind + step, KINDS)]);
}

/* `edge` counts the beginnings and ends of the day's spans. An end at midnight is 24:00. */
static void step_time(struct service *service, int edge, int step)
{
    struct day_hours day = edited_day(service);
    int end = edge % 2, *minutes = end ? &day.spans[edge / 2].until : &day.spans[edge / 2].from;
    int steps = (*minutes + (step < 0 ? STEP_MINUTES - 1 : 0)) / STEP_MINUTES + step;
    *minutes = wrap_int(steps * STEP_MINUTES - end, DAY_MINUTES) + end;
    store_day(service, day);
}

static void day_rows(const struct service *service, struct rows *rows)
{
    struct day_hours day = edited_day(service);
    struct row *row = rows_add(rows, WORD_MONDAY + page_top(service)->subject, WORD_DAY_KIND_HELP);
    row_set_value(row, "%s", word(rows->language, KIND_NAMES[kind_of(day)]));
    row->adjust = step_kind;
    row->subject = (int)kind_of(day);
    for (int edge = 0; kind_of(day) != WHOLE && edge < 2 * day.count; edge++) {
        int minutes = edge % 2 ? day.spans[edge / 2].until : day.spans[edge / 2].from;
        row = edge % 2 ? rows_add(rows, WORD_UNTIL, WORD_UNTIL_HELP)
                       : rows_add(rows, WORD_FROM, WORD_FROM_HELP);
        row_set_value(row, "%02d:%02d", minutes / HOUR_MINUTES, minutes % HOUR_MINUTES);
        row->adjust = step_time;
        row->subject = edge;
    }
}

static const struct page PAGE_DAY = {.title = WORD_HOURS, .rows = day_rows};

static struct row *add_day(struct rows *rows, int weekday, struct day_hours day)
{
    struct row *row = rows_add(rows, WORD_MONDAY + weekday,
                               weekday == ALL_DAYS ? WORD_EVERY_DAY_HELP : WORD_ONE_DAY_HELP);
    hours_write_day(&day, row->value, sizeof row->value);
    if (kind_of(day) <= WHOLE) {
        row_set_value(row, "%s", word(rows->language, KIND_NAMES[kind_of(day)]));
    }
    row->opens = &PAGE_DAY;
    row->subject = weekday;
    return row;
}

static void week_rows(const struct service *service, struct rows *rows)
{
    struct hours hours = hours_of(service, page_top(service)->subject);
    struct row *all = add_day(rows, ALL_DAYS, hours.days[0]);
    for (int weekday = 0; weekday < WEEKDAYS; weekday++) {
        if (strcmp(add_day(rows, weekday, hours.days[weekday])->value, all->value) != 0) {
            row_set_value(all, "%s", word(rows->language, WORD_DIFFERENT));
        }
    }
}

const struct page PAGE_HOURS = {.title = WORD_HOURS, .rows = week_rows};
