#include "support/visitor.h"

static void set_hour(struct app *app, int hour)
{
    app->core.machine.clock.now =
        (struct local_time){.year = 2027, .month = 3, .day = 1, .hour = hour};
    visit_wait(app, 2);
}

static struct app *bar(bool paid)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_OPEN_HOURS, "18:00-02:00");
    visit_set(app, SETTING_FREE_PLAY, paid ? "no" : "yes");
    visit_set(app, SETTING_COIN_INPUTS, "standard");
    set_hour(app, 1);
    return app;
}

TEST(a_closed_cabinet_sleeps_through_players_and_wakes_for_the_test_switch_and_the_evening)
{
    struct app *app = bar(true);
    assert_true(app->core.outputs.accept_coins);
    set_hour(app, 2);
    visit_tap(app, P1(START));
    assert_screen(app, "attract");
    assert_true(app->core.outputs.screen_asleep);
    assert_false(app->core.outputs.accept_coins);
    set_hour(app, 18);
    assert_false(app->core.outputs.screen_asleep);
    assert_true(app->core.outputs.accept_coins);
    set_hour(app, 3);
    visit_tap(app, CONTROL_TEST);
    assert_screen(app, "service");
    assert_false(app->core.outputs.screen_asleep);
    app_destroy(app);
}

TEST(a_game_goes_on_past_closing_time_and_no_other_begins)
{
    struct app *app = bar(false);
    visit_start(app, "gridbomb", "classic", 1);
    set_hour(app, 2);
    visit_wait(app, TICKS_OF_SECONDS(3));
    assert_screen(app, "play");
    assert_false(app->core.outputs.screen_asleep);
    visit_lose(app);
    visit_until(app, "attract", 120);
    visit_tap(app, P1(START));
    assert_true(app->core.outputs.screen_asleep);
    app_destroy(app);
}

TEST(credits_get_five_minutes_and_then_wait_for_the_morning)
{
    struct app *app = bar(true);
    app->core.records.money.credits = 2;
    set_hour(app, 2);
    visit_wait(app, TICKS_OF_SECONDS(4 * 60));
    assert_false(app->core.outputs.screen_asleep);
    assert_false(app->core.outputs.accept_coins);
    visit_tap(app, P1(START));
    assert_screen(app, "menu");
    visit_until(app, "attract", 120);
    visit_wait(app, TICKS_OF_SECONDS(61));
    assert_true(app->core.outputs.screen_asleep);
    assert_int_equal(app->core.records.money.credits, 2);
    app_destroy(app);
}

TEST(with_no_time_it_stays_open_and_tells_the_owner)
{
    struct app *app = bar(false);
    app->core.machine.clock.now = (struct local_time){0};
    bool told = false;
    for (int i = 0; i < 30 && !told; i++) {
        visit_wait(app, TICKS_PER_SECOND);
        told = visit_reads(app, "THE CLOCK IS NOT SET");
    }
    assert_true(told);
    visit_tap(app, P1(START));
    assert_screen(app, "menu");
    app_destroy(app);
}

TEST(quiet_hours_silence_the_attract_mode_and_not_a_game)
{
    for (int hour = 21; hour <= 22; hour++) {
        struct app *app = visit_new();
        visit_set(app, SETTING_QUIET_HOURS, "22:00-08:00");
        app->core.machine.clock.now =
            (struct local_time){.year = 2027, .month = 3, .day = 1, .hour = hour};
        bool heard = false;
        for (int i = 0; i < TICKS_OF_SECONDS(60); i++) {
            visit_wait(app, 1);
            heard |= app->core.cues.count > 0 || app->core.cues.music;
        }
        assert_int_equal(heard, hour == 21);
        visit_start(app, "gridbomb", "arcade", 1);
        visit_wait(app, TICKS_OF_SECONDS(4));
        assert_non_null(app->core.cues.music);
        app_destroy(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_closed_cabinet_sleeps_through_players_and_wakes_for_the_test_switch_and_the_evening),
        cmocka_unit_test(a_game_goes_on_past_closing_time_and_no_other_begins),
        cmocka_unit_test(credits_get_five_minutes_and_then_wait_for_the_morning),
        cmocka_unit_test(with_no_time_it_stays_open_and_tells_the_owner),
        cmocka_unit_test(quiet_hours_silence_the_attract_mode_and_not_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
