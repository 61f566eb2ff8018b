/* The outputs, on a folder of plain files that keep every write. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "outputs/leds.h"
#include "support/test.h"

#define TICK_NS (NS_PER_SECOND / TICKS_PER_SECOND)

static char folder[100];
static struct machine machine;
static const char *const problem = machine.problems[PROBLEM_OUTPUTS];

static int set_up(void **fixture __attribute__((unused)))
{
    snprintf(folder, sizeof folder, "/tmp/upright-leds-XXXXXX");
    return mkdtemp(folder) ? 0 : -1;
}

static int remove_one(const char *path, const struct stat *status __attribute__((unused)),
                      int kind __attribute__((unused)), struct FTW *walk __attribute__((unused)))
{
    return remove(path);
}

static int tear_down(void **fixture __attribute__((unused)))
{
    return nftw(folder, remove_one, 4, FTW_DEPTH);
}

static const char *path_of(const char *name, const char *file)
{
    static char path[200];
    snprintf(path, sizeof path, "%s/upright:%s/%s", folder, name, file);
    return path;
}

static void add_led(const char *name)
{
    assert_int_equal(mkdir(path_of(name, ""), S_IRWXU), 0);
    assert_int_equal(mknod(path_of(name, "brightness"), S_IFREG | S_IRWXU, 0), 0);
}

static const char *writes_to(const char *name)
{
    static char text[200];
    FILE *file = fopen(path_of(name, "brightness"), "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

TEST(only_changes_are_written_and_the_end_closes_the_lockout)
{
    add_led("start2");
    add_led("lockout");
    struct leds *leds = leds_create(folder, &machine);
    for (int tick = 0; tick < 10; tick++) {
        struct outputs outputs = {.start_lamps[1] = tick >= 3 && tick < 6, .accept_coins = true};
        leds_drive(leds, &outputs, tick * TICK_NS);
    }
    leds_destroy(leds);
    assert_string_equal(writes_to("start2"), "0\n255\n0\n");
    assert_string_equal(writes_to("lockout"), "255\n0\n");
    assert_string_equal(problem, "");
}

TEST(a_late_meter_is_waited_for_and_then_driven_with_no_queue)
{
    struct leds *leds = leds_create(folder, &machine);
    leds_drive(leds, &(struct outputs){0}, NS_PER_SECOND);
    assert_true(machine.meter_pending);
    add_led("meter");
    leds_drive(leds, &(struct outputs){0}, 5 * NS_PER_SECOND);
    assert_false(machine.meter_pending);
    leds_drive(leds, &(struct outputs){.meter = true}, 6 * NS_PER_SECOND);
    assert_string_equal(writes_to("meter"), "0\n255\n");
    leds_destroy(leds);
    assert_string_equal(writes_to("meter"), "0\n255\n0\n");
}

TEST(an_output_that_cannot_be_driven_is_named)
{
    assert_int_equal(mkdir(path_of("meter", ""), S_IRWXU), 0);
    assert_int_equal(mkdir(path_of("meter", "brightness"), S_IRWXU), 0);
    struct leds *leds = leds_create(folder, &machine);
    leds_drive(leds, &(struct outputs){0}, 0);
    leds_destroy(leds);
    assert_non_null(strstr(problem, "upright:meter"));
}

TEST(a_meter_that_never_comes_is_not_waited_for)
{
    struct leds *leds = leds_create(folder, &machine);
    leds_drive(leds, &(struct outputs){0}, NS_PER_SECOND);
    leds_drive(leds, &(struct outputs){0}, 30 * NS_PER_SECOND);
    assert_false(machine.meter_pending);
    leds_destroy(leds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(only_changes_are_written_and_the_end_closes_the_lockout,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_late_meter_is_waited_for_and_then_driven_with_no_queue,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_output_that_cannot_be_driven_is_named, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_meter_that_never_comes_is_not_waited_for, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
