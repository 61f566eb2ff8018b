/* Quiet hours, and a contest from its beginning to its result. */
#include "support/visitor.h"

static struct app *cabinet_with_an_entry(void)
{
    struct app *app = visit_new();
    struct records *records = &app->core.records;
    app->core.machine.clock.now = (struct local_time){.year = 2027, .month = 3, .day = 1};
    visit_set(app, SETTING_CONTEST_MODE, "gridbomb/arcade");
    visit_set(app, SETTING_CONTEST_NAME, "CUP");
    visit_wait(app, 1);
    scores_enter(&records->scores, scores_table(&records->scores, records->contest.table),
                 (struct score){.initials = "ABC", .points = 500});
    return app;
}

TEST(a_contest_keeps_its_seed_and_rules_through_other_changes_and_a_cut)
{
    struct app *app = cabinet_with_an_entry();
    uint64_t seed = app->core.records.contest.seed;
    visit_set(app, SETTING_LIVES, "9");
    visit_set(app, SETTING_CONTEST_NAME, "SPRING CUP");
    app = visit_restart(app);
    visit_wait(app, 2);
    const struct records *records = &app->core.records;
    assert_int_equal(records->contest.seed, seed);
    assert_int_equal(records->contest.lives, 3);
    assert_string_equal(records->contest.name, "SPRING CUP");
    assert_int_equal(scores_table(&records->scores, records->contest.table)->count, 1);
    assert_int_equal(records->results.count, 0);
    app_destroy(app);
}

TEST(a_new_mode_or_seed_ends_it_under_its_old_name)
{
    const struct {
        enum setting setting;
        const char *value;
    } changes[] = {{SETTING_CONTEST_MODE, "none"},
                   {SETTING_CONTEST_MODE, "gridbomb/classic"},
                   {SETTING_CONTEST_SEED, "20270301"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        struct app *app = cabinet_with_an_entry();
        const struct records *records = &app->core.records;
        struct table_key first = records->contest.table;
        visit_set(app, changes[i].setting, changes[i].value);
        visit_set(app, SETTING_CONTEST_NAME, "NEXT");
        visit_wait(app, 2);
        assert_int_equal(records->results.count, 1);
        assert_string_equal(records->results.items[0].name, "CUP");
        assert_int_equal(records->results.items[0].ended, 20270301);
        assert_string_equal(records->results.items[0].scores.entries[0].initials, "ABC");
        assert_int_equal(records->contest.running, i > 0);
        assert_int_equal(scores_table(&records->scores, first)->count, i == 0);
        assert_int_equal(records->contest.seed == 20270301, i == 2);
        app_destroy(app);
    }
}

TEST(a_contest_that_nobody_entered_pushes_out_no_result)
{
    struct app *app = cabinet_with_an_entry();
    for (char seed[] = "1"; *seed <= '9'; ++*seed) {
        visit_set(app, SETTING_CONTEST_SEED, seed);
        visit_wait(app, 1);
    }
    assert_int_equal(app->core.records.results.count, 1);
    app_destroy(app);
}

TEST(quiet_hours_need_a_known_time)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_QUIET_HOURS, "22:00-08:00");
    for (int hour = -1; hour < DAY_HOURS; hour++) {
        struct local_time now = {.year = 2027, .month = 3, .day = 1, .hour = hour};
        app->core.machine.clock.now = hour < 0 ? (struct local_time){0} : now;
        visit_wait(app, 1);
        assert_int_equal(app->core.quiet, hour >= 22 || (hour >= 0 && hour < 8));
        assert_false(app->core.closed);
    }
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_contest_keeps_its_seed_and_rules_through_other_changes_and_a_cut),
        cmocka_unit_test(a_new_mode_or_seed_ends_it_under_its_old_name),
        cmocka_unit_test(a_contest_that_nobody_entered_pushes_out_no_result),
        cmocka_unit_test(quiet_hours_need_a_known_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
