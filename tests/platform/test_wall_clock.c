#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "storage/files.h"
#include "support/test.h"
#include "wall_clock.h"

#define IN_2027 1803891600

static char folder[] = "/tmp/upright-clock-XXXXXX";

static bool agrees(int64_t rtc_seconds, int64_t system_seconds)
{
    char line[32];
    int length = snprintf(line, sizeof line, "%lld\n", (long long)rtc_seconds);
    struct path path = path_of("%s/since_epoch", folder);
    assert_true(file_replace(path.text, (struct bytes){(uint8_t *)line, (size_t)length}));
    return wall_clock_rtc_agrees(path.text, system_seconds);
}

TEST(only_a_running_rtc_vouches_for_the_system_s_clock)
{
    assert_true(agrees(IN_2027, IN_2027 + 1));
    assert_false(agrees(12, IN_2027));
    assert_false(agrees(12, 12));
    assert_false(agrees(IN_2027 - 86400, IN_2027));
    assert_false(wall_clock_rtc_agrees(path_of("%s/none", folder).text, IN_2027));
}

TEST(a_clock_that_was_set_is_known_unless_its_zone_is_missing)
{
    static struct wall_clock clock;
    static struct core core;
    setenv("UPRIGHT_RUN_DIR", folder, true);
    assert_true(file_write(path_of("%s/clock-set", folder).text, (struct bytes){0}, S_IRUSR));
    records_init(&core.records);
    wall_clock_init(&clock, true);
    settings_set(&core.records.settings, SETTING_ZONE, "Asia/Kathmandu", NULL);
    wall_clock_tell(&clock, &core, 0);
    assert_int_equal(core_now(&core).utc_offset_minutes, 5 * 60 + 45);
    settings_set(&core.records.settings, SETTING_ZONE, "Asia/Atlantis", NULL);
    wall_clock_tell(&clock, &core, 0);
    assert_int_equal(core_date(&core), 0);
    assert_string_equal(machine_problem(&core.machine, 0),
                        "this system has no time zone called \"Asia/Atlantis\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_running_rtc_vouches_for_the_system_s_clock),
        cmocka_unit_test(a_clock_that_was_set_is_known_unless_its_zone_is_missing),
    };
    int failed = mkdtemp(folder) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    folder_remove(folder);
    return failed;
}
