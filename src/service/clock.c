/* The page of the clock and the hours, and the one that sets the clock. */
#include "service/pages.h"

#define FIRST_YEAR 2026
#define LAST_YEAR 2099

enum part {
    YEAR,
    MONTH,
    DAY,
    HOUR,
    MINUTE,
    PARTS
};

/* The page shows the running clock until a part of it is changed. */
static struct local_time shown_time(const struct service *service)
{
    const struct local_time *changed = (const struct local_time *)service->state;
    struct local_time time = changed->year ? *changed : core_now(service->core);
    return time.year ? time
                     : (struct local_time){.year = FIRST_YEAR, .month = 1, .day = 1, .hour = 12};
}

static int *part_of(struct local_time *time, int part)
{
    return (int *[PARTS]){&time->year, &time->month, &time->day, &time->hour, &time->minute}[part];
}

static void adjust(struct service *service, int part, int step)
{
    struct local_time time = shown_time(service);
    const int least[PARTS] = {FIRST_YEAR, 1, 1, 0, 0};
    const int count[PARTS] = {LAST_YEAR - FIRST_YEAR + 1, 12, month_days(time.year, time.month),
                              DAY_HOURS, HOUR_MINUTES};
    int *value = part_of(&time, part);
    *value = least[part] + wrap_int(*value + step - least[part], count[part]);
    time.day = min_int(time.day, month_days(time.year, time.month));
    time.second = 0;
    *(struct local_time *)service->state = time;
}

static void set_clock(struct service *service, int job)
{
    service->core->machine.job.time = shown_time(service);
    page_back(service);
    jobs_begin(service, job);
}

static void clock_rows(const struct service *service, struct rows *rows)
{
    static const enum word LABELS[PARTS] = {WORD_YEAR, WORD_MONTH, WORD_DAY, WORD_HOUR,
                                            WORD_MINUTE};
    struct local_time time = shown_time(service);
    for (int part = 0; part < PARTS; part++) {
        struct row *row = rows_add(rows, LABELS[part], WORD_CLOCK_PART_HELP);
        row_set_value(row, "%02d", *part_of(&time, part));
        row->adjust = adjust;
        row->subject = part;
    }
    rows_add_action(rows, WORD_SET_IT, set_clock, JOB_SET_CLOCK, WORD_SET_IT_HELP);
}

static const struct page PAGE_CLOCK = {.title = WORD_SET_THE_CLOCK, .rows = clock_rows};

static void time_rows(const struct service *service, struct rows *rows)
{
    struct row *zone = rows_add_page(rows, &PAGE_ZONES, WORD_SET_ZONE_HELP);
    row_set_value(zone, "%s", settings_text(core_settings(service->core), SETTING_ZONE));
    int64_t now = local_time_stamp(core_now(service->core));
    char text[DATE_TEXT_BYTES];
    row_set_value(
        rows_add_page(rows, &PAGE_CLOCK, now ? WORD_SET_THE_CLOCK_HELP : WORD_CLOCK_UNKNOWN_HELP),
        "%s", now ? stamp_text(now, text) : word(rows->language, WORD_NOT_SET));
    settings_add_row(service, rows, SETTING_OPEN_HOURS);
    settings_add_row(service, rows, SETTING_QUIET_HOURS);
}

const struct page PAGE_TIME = {.title = WORD_CLOCK_AND_HOURS, .rows = time_rows};
