#include <string.h>
#include <time.h>

#include "base/random.h"
#include "records/hours_read.h"
#include "records/setting_value.h"
#include "support/test.h"

static struct hours hours;
static char text[SETTING_TEXT_BYTES];

TEST(hours_are_read_as_people_write_them)
{
    const char *const cases[][2] = {
        {"Always", "always"},
        {"24/7", "always"},
        {"closed", "never"},
        {"18:00-02:00", "18:00-02:00"},
        {"18.00 – 2.00", "18:00-02:00"},
        {"1800-0200", "18:00-02:00"},
        {"10-22", "10:00-22:00"},
        {"9am to 5:30 PM", "09:00-17:30"},
        {"9-5pm", "09:00-17:00"},
        {"12pm-12am", "12:00-24:00"},
        {"18:00ー26:00", "18:00-02:00"},
        {"10:00〜24:00", "10:00-24:00"},
        {"mon-fri 10:00-22:00, sat 09:00-23:00", "mon-fri 10:00-22:00, sat 09:00-23:00"},
        {"Monday to Friday: 10-22; Sat. & Sun. 10-22", "10:00-22:00"},
        {"tues,thurs 10-12, 14-18", "tue 10:00-12:00 14:00-18:00, thu 10:00-12:00 14:00-18:00"},
        {"fri-mon 20-04", "mon 20:00-04:00, fri-sun 20:00-04:00"},
        {"daily 10-22, sun 12-18, mon closed", "tue-sat 10:00-22:00, sun 12:00-18:00"},
        {"sat, sun", "sat-sun 00:00-24:00"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(hours_read(cases[i][0], &hours));
        hours_write(&hours, text, sizeof text);
        assert_string_equal(text, cases[i][1]);
    }
}

TEST(what_is_bad_or_ambiguous_is_refused_with_its_cause)
{
    const char *const cases[][2] = {
        {"", "must be"},
        {"10:00", "must be"},
        {"10:60-12:00", "must be"},
        {"10:00-30:01", "must be"},
        {"01:00-26:00", "must be"},
        {"25:00-27:00", "must be"},
        {"10:0-12:00", "must be"},
        {"13pm-15pm", "must be"},
        {"mon- 10-12", "must be"},
        {"mo-xy 10-12", "must be"},
        {"monxy 10-12", "must be"},
        {"sun closed", "the other days"},
        {"10-10", "morning or evening"},
        {"9-5", "morning or evening"},
        {"9:00-5:00", "morning or evening"},
        {"6-11pm", "morning or evening"},
        {"mon-sat 10-22, sat 12-23", "overlap"},
        {"8-9 10-11 12-13", "more than two"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *problem = hours_read(cases[i][0], &hours);
        if (!problem || !strstr(problem, cases[i][1])) {
            fail_msg("\"%s\" gives \"%s\"", cases[i][0], problem ? problem : "no problem");
        }
    }
}

TEST(any_week_is_read_back_as_it_was_written)
{
    struct random random = random_stream(1, 0);
    for (int round = 0; round < 500; round++) {
        struct hours week = {0};
        for (struct day_hours *day = week.days; day < week.days + WEEKDAYS; day++) {
            int count = round % 2 ? DAY_SPANS : random_below(&random, DAY_SPANS + 1);
            while (day->count < count) {
                struct span span = {.from = random_below(&random, DAY_MINUTES)};
                span.until = 1 + random_below(&random, DAY_MINUTES);
                day->spans[day->count] = span;
                day->count = day->count && spans_overlap(day->spans[0], span) ? 0 : day->count + 1;
            }
        }
        hours_write(&week, text, sizeof text);
        assert_null(hours_read(text, &hours));
        assert_memory_equal(&hours, &week, sizeof week);
    }
}

TEST(the_calendar_agrees_with_the_c_library)
{
    const time_t day = (time_t)DAY_MINUTES * 60;
    for (time_t seconds = 0; seconds < day * 366 * 140; seconds += day) {
        struct tm today = *gmtime(&seconds), tomorrow = *gmtime(&(time_t){seconds + day});
        struct local_time time = {
            .year = today.tm_year + 1900, .month = today.tm_mon + 1, .day = today.tm_mday};
        assert_int_equal(date_weekday(local_time_date(time)), (today.tm_wday + 6) % WEEKDAYS);
        assert_int_equal(month_days(time.year, time.month) == time.day, tomorrow.tm_mday == 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hours_are_read_as_people_write_them),
        cmocka_unit_test(what_is_bad_or_ambiguous_is_refused_with_its_cause),
        cmocka_unit_test(any_week_is_read_back_as_it_was_written),
        cmocka_unit_test(the_calendar_agrees_with_the_c_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
