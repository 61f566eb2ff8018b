/* The log's limits and the thermometer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/basics.h"
#include "log.h"
#include "support/test.h"
#include "thermometer.h"

static int64_t clock_ns;
static char logged[64 * 1024];

static int64_t read_clock(void)
{
    return clock_ns;
}

static int lines_logged_by(void (*act)(void))
{
    int standard_error = dup(STDERR_FILENO);
    int file = memfd_create("log", 0);
    dup2(file, STDERR_FILENO);
    log_limit(read_clock);
    act();
    dup2(standard_error, STDERR_FILENO);
    memset(logged, 0, sizeof logged);
    ssize_t length = pread(file, logged, sizeof logged - 1, 0);
    close(file);
    close(standard_error);
    int lines = 0;
    for (ssize_t i = 0; i < length; i++) {
        lines += logged[i] == '\n';
    }
    return lines;
}

static void repeat_for_two_periods(void)
{
    for (int second = 0; second < 2 * LOG_PERIOD_SECONDS; second++, clock_ns += NS_PER_SECOND) {
        log_line("again");
    }
    log_line("two\nlines\x1b");
}

TEST(a_repeated_message_is_limited_and_the_rest_are_counted)
{
    assert_int_equal(lines_logged_by(repeat_for_two_periods), 2 * (LOG_REPEATS_A_PERIOD + 1) + 1);
    assert_non_null(strstr(logged, "upright: 595 repeated messages were left out\n"));
    assert_non_null(strstr(logged, "upright: two?lines?\n"));
}

static void flood(void)
{
    for (int i = 0; i < 10 * LOG_LINES_A_PERIOD; i++) {
        log_line("%d", i);
    }
}

TEST(so_is_a_flood_of_different_ones)
{
    assert_int_equal(lines_logged_by(flood), LOG_LINES_A_PERIOD);
}

TEST(the_processors_own_sensor_is_the_one_that_counts)
{
    static const char *const FILES[][2] = {
        {"hwmon0", NULL}, {"hwmon0/name", "nvme\n"},    {"hwmon0/temp1_input", "70000\n"},
        {"hwmon1", NULL}, {"hwmon1/name", "k10temp\n"}, {"hwmon1/temp1_input", "48625\n"},
        {"hwmon2", NULL}, {"hwmon2/name", "acpitz\n"},  {"hwmon2/temp1_input", "27800\n"}};
    char folder[] = "/tmp/upright-hwmon-XXXXXX";
    assert_true(mkdtemp(folder) != NULL && chdir(folder) == 0);
    assert_int_equal(thermometer_read(folder), 0);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        FILE *file = FILES[i][1] != NULL ? fopen(FILES[i][0], "w") : NULL;
        assert_true(file != NULL ? (fputs(FILES[i][1], file) | fclose(file)) >= 0
                                 : mkdir(FILES[i][0], 0700) == 0);
    }
    assert_int_equal(thermometer_read(folder), 49);
    for (int i = COUNT_OF(FILES) - 1; i >= 0; i--) {
        remove(FILES[i][0]);
    }
    rmdir(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_repeated_message_is_limited_and_the_rest_are_counted),
        cmocka_unit_test(so_is_a_flood_of_different_ones),
        cmocka_unit_test(the_processors_own_sensor_is_the_one_that_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
