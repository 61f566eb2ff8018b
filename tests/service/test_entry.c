/* Who gets into the service menu, and how. */
#include "service/controls/pages.h"
#include "service/pages.h"
#include "support/operator.h"

static void long_press(struct app *app, enum control control)
{
    visit_hold(app, control, true);
    visit_wait(app, TICKS_OF_SECONDS(5) + 1);
    visit_hold(app, control, false);
    visit_wait(app, 3);
}

static struct app *at_the_pin_pad(void)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_PIN, "0417");
    visit_tap(app, CONTROL_TEST);
    return app;
}

TEST(the_right_pin_opens_the_menu_and_is_never_on_the_screen)
{
    struct app *app = at_the_pin_pad();
    operator_type(app, "04170");
    assert_true(visit_reads(app, "wrong PIN"));
    operator_type(app, "0417");
    assert_ptr_equal(operator_page(app), &PAGE_MAIN);
    assert_int_equal(app->core.records.pin_failures, 0);
    operator_choose(app, "CABINET");
    assert_false(visit_reads(app, "0417"));
    app_destroy(app);
}

TEST(repeated_guesses_are_slowed_also_across_a_restart)
{
    struct app *app = at_the_pin_pad();
    for (int guess = 0; guess < 3; guess++) {
        operator_type(app, "1111");
    }
    assert_true(visit_reads(app, "Wait 15 s"));
    app = visit_restart(app);
    visit_tap(app, CONTROL_TEST);
    assert_true(visit_reads(app, "Wait 15 s"));
    visit_wait(app, TICKS_OF_SECONDS(15));
    operator_type(app, "2222");
    assert_true(visit_reads(app, "Wait 30 s"));
    assert_int_equal(pin_wait_ticks(1000), TICKS_OF_SECONDS(16 * 60));
    app_destroy(app);
}

TEST(a_long_press_leads_to_the_pin_pad_only_if_there_is_a_pin)
{
    struct app *app = visit_new();
    app = visit_restart(app);
    long_press(app, P1(B));
    assert_int_equal(app->service.depth, 0);
    visit_set(app, SETTING_PIN, "0417");
    long_press(app, P1(B));
    assert_screen(app, "menu");
    operator_type(app, "0417");
    assert_screen(app, "service");
    app_destroy(app);
}

TEST(a_new_cabinet_offers_its_set_up_for_two_minutes)
{
    struct app *app = visit_new();
    visit_wait(app, TICKS_OF_SECONDS(119));
    assert_true(visit_reads(app, "TO SET UP"));
    visit_wait(app, TICKS_OF_SECONDS(2));
    assert_false(visit_reads(app, "TO SET UP"));
    long_press(app, P1(B));
    assert_screen(app, "menu");
    app_destroy(app);
}

TEST(the_set_up_is_offered_only_in_the_first_run_on_writable_storage)
{
    struct app *app = visit_new();
    app->core.machine.storage.writable = false;
    long_press(app, P1(B));
    assert_int_equal(app->service.depth, 0);
    app = visit_restart(app);
    assert_false(visit_reads(app, "TO SET UP"));
    long_press(app, P1(B));
    assert_int_equal(app->service.depth, 0);
    app_destroy(app);
}

TEST(the_offer_waits_for_a_screen_and_lets_a_late_press_finish)
{
    struct app *app = visit_new();
    visit_monitor(app, 0, 0);
    visit_wait(app, TICKS_OF_SECONDS(300));
    visit_monitor(app, 640, 480);
    visit_wait(app, TICKS_OF_SECONDS(119));
    long_press(app, P1(B));
    assert_ptr_equal(operator_page(app), &PAGE_CONTROL_SETUP);
    app_destroy(app);
}

TEST(a_resting_finger_brings_no_pin_pad_but_a_swipe_along_the_top_does)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_PIN, "0417");
    struct vec corner = vec(app->core.viewport.canvas.x - 10, 10);
    const struct vec starts[] = {corner, vec(100, 200), vec(10, 10)};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        visit_until(app, "attract", 60);
        visit_finger(app, 0, true, starts[i]);
        visit_wait(app, TICKS_OF_SECONDS(6));
        assert_int_equal(app->service.depth, 0);
        visit_finger(app, 0, true, corner);
        visit_wait(app, TICKS_OF_SECONDS(6));
        assert_int_equal(visit_reads(app, "ENTER PIN"), i == 2);
        visit_finger(app, 0, false, corner);
    }
    app_destroy(app);
}

TEST(wrong_pins_at_the_panel_do_not_delay_the_test_switch)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_PIN, "0417");
    long_press(app, P1(B));
    for (int guess = 0; guess < 3; guess++) {
        operator_type(app, "1111");
    }
    assert_true(visit_reads(app, "Wait 15 s"));
    visit_tap(app, CONTROL_TEST);
    operator_type(app, "0417");
    assert_ptr_equal(operator_page(app), &PAGE_MAIN);
    app_destroy(app);
}

TEST(holding_the_screen_begins_the_set_up_with_the_touchscreen)
{
    struct app *app = visit_new();
    visit_finger(app, 0, true, vec(100, 100));
    visit_until(app, "service", 5);
    assert_ptr_equal(operator_page(app), &PAGE_TOUCH_CALIBRATION);
    app_destroy(app);
}

static void wait_for_page(struct app *app, const struct page *page)
{
    while (operator_page(app) != page) {
        visit_wait(app, 1);
    }
}

static struct app *priced_in_the_set_up(void)
{
    struct app *app = visit_new();
    long_press(app, P1(A));
    wait_for_page(app, &PAGE_SETUP);
    operator_choose(app, "PRICING");
    operator_choose(app, "FREE PLAY");
    wait_for_page(app, &PAGE_PRICING);
    assert_false(core_setting(&app->core, SETTING_FREE_PLAY));
    visit_tap(app, P1(B));
    return app;
}

TEST(an_owner_with_no_test_switch_cannot_leave_a_price_without_a_pin)
{
    struct app *app = priced_in_the_set_up();
    operator_choose(app, "FINISH");
    operator_type(app, "");
    operator_choose(app, "FINISH");
    assert_true(visit_reads(app, "your only way back in"));
    operator_type(app, "4711");
    operator_type(app, "4711");
    assert_screen(app, "attract");
    app = visit_restart(app);
    assert_false(core_setting(&app->core, SETTING_FREE_PLAY));
    long_press(app, P1(B));
    operator_type(app, "4711");
    operator_choose(app, "CABINET");
    for (int i = 0; i < operator_rows(app)->count; i++) {
        assert_string_not_equal(operator_rows(app)->items[i].label, "REMOVE THE PIN");
    }
    app_destroy(app);
}

TEST(a_price_without_a_pin_lasts_only_if_the_test_switch_is_shown_to_work)
{
    struct app *cut = visit_restart(priced_in_the_set_up());
    struct app *left = priced_in_the_set_up();
    struct app *switched = priced_in_the_set_up();
    visit_until(left, "attract", 121);
    visit_tap(switched, CONTROL_TEST);
    switched = visit_restart(switched);
    assert_true(core_setting(&cut->core, SETTING_FREE_PLAY) &&
                core_setting(&left->core, SETTING_FREE_PLAY));
    assert_false(core_setting(&switched->core, SETTING_FREE_PLAY));
    app_destroy(cut);
    app_destroy(left);
    app_destroy(switched);
}

static void decline(struct app *app)
{
    long_press(app, P1(A));
    wait_for_page(app, &PAGE_SETUP);
    operator_choose(app, "FINISH OR DECLINE");
}

static void set_a_price(struct app *app)
{
    visit_set(app, SETTING_FREE_PLAY, "no");
}

static void set_a_pin(struct app *app)
{
    visit_set(app, SETTING_PIN, "1234");
}

static void play_ten_games(struct app *app)
{
    for (int game = 0; game < 10; game++) {
        visit_wait(app, 1);
        assert_true(app->core.setup_offer_ticks > 0);
        visit_start(app, "gridbomb", "classic", 1);
    }
}

TEST(the_offer_ends_for_good)
{
    void (*const endings[])(struct app *) = {decline, set_a_price, set_a_pin, play_ten_games};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct app *app = visit_new();
        endings[i](app);
        visit_wait(app, 1);
        settings_init(&app->core.records.settings);
        assert_int_equal(app->core.setup_offer_ticks, 0);
        assert_false(visit_reads(app, "TO SET UP"));
        long_press(app, P1(B));
        assert_int_equal(app->service.depth, 0);
        app_destroy(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_right_pin_opens_the_menu_and_is_never_on_the_screen),
        cmocka_unit_test(repeated_guesses_are_slowed_also_across_a_restart),
        cmocka_unit_test(a_long_press_leads_to_the_pin_pad_only_if_there_is_a_pin),
        cmocka_unit_test(a_new_cabinet_offers_its_set_up_for_two_minutes),
        cmocka_unit_test(the_set_up_is_offered_only_in_the_first_run_on_writable_storage),
        cmocka_unit_test(the_offer_waits_for_a_screen_and_lets_a_late_press_finish),
        cmocka_unit_test(a_resting_finger_brings_no_pin_pad_but_a_swipe_along_the_top_does),
        cmocka_unit_test(wrong_pins_at_the_panel_do_not_delay_the_test_switch),
        cmocka_unit_test(holding_the_screen_begins_the_set_up_with_the_touchscreen),
        cmocka_unit_test(an_owner_with_no_test_switch_cannot_leave_a_price_without_a_pin),
        cmocka_unit_test(a_price_without_a_pin_lasts_only_if_the_test_switch_is_shown_to_work),
        cmocka_unit_test(the_offer_ends_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
