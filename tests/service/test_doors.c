/* Who gets into the service menu, and how. */
#include "service/controls/pages.h"
#include "service/pages.h"
#include "support/operator.h"

static void long_press(struct cabinet *cabinet, enum control control)
{
    visit_hold(cabinet, control, true);
    visit_wait(cabinet, TICKS_OF_SECONDS(5) + 1);
    visit_hold(cabinet, control, false);
    visit_wait(cabinet, 3);
}

static struct cabinet *at_the_pin_pad(void)
{
    struct cabinet *cabinet = visit_new();
    visit_set(cabinet, SETTING_PIN, "0417");
    visit_tap(cabinet, CONTROL_TEST);
    return cabinet;
}

TEST(the_right_pin_opens_the_menu_and_is_never_on_the_screen)
{
    struct cabinet *cabinet = at_the_pin_pad();
    operator_type(cabinet, "04170");
    assert_true(visit_reads(cabinet, "wrong PIN"));
    operator_type(cabinet, "0417");
    assert_ptr_equal(operator_page(cabinet), &PAGE_MAIN);
    assert_int_equal(cabinet->records.pin_failures, 0);
    operator_choose(cabinet, "CABINET");
    assert_false(visit_reads(cabinet, "0417"));
    cabinet_destroy(cabinet);
}

TEST(repeated_guesses_are_slowed_also_across_a_restart)
{
    struct cabinet *cabinet = at_the_pin_pad();
    for (int guess = 0; guess < 3; guess++) {
        operator_type(cabinet, "1111");
    }
    assert_true(visit_reads(cabinet, "Wait 15 s"));
    cabinet = visit_restart(cabinet);
    visit_tap(cabinet, CONTROL_TEST);
    assert_true(visit_reads(cabinet, "Wait 15 s"));
    visit_wait(cabinet, TICKS_OF_SECONDS(15));
    operator_type(cabinet, "2222");
    assert_true(visit_reads(cabinet, "Wait 30 s"));
    assert_int_equal(pin_wait_ticks(1000), TICKS_OF_SECONDS(16 * 60));
    cabinet_destroy(cabinet);
}

TEST(a_long_press_leads_to_the_pin_pad_only_if_there_is_a_pin)
{
    struct cabinet *cabinet = visit_new();
    cabinet = visit_restart(cabinet);
    long_press(cabinet, P1(B));
    assert_int_equal(cabinet->service.depth, 0);
    visit_set(cabinet, SETTING_PIN, "0417");
    long_press(cabinet, P1(B));
    assert_screen(cabinet, "menu");
    operator_type(cabinet, "0417");
    assert_screen(cabinet, "service");
    cabinet_destroy(cabinet);
}

TEST(a_new_cabinet_offers_its_set_up_for_two_minutes)
{
    struct cabinet *cabinet = visit_new();
    visit_wait(cabinet, TICKS_OF_SECONDS(119));
    assert_true(visit_reads(cabinet, "TO SET UP"));
    visit_wait(cabinet, TICKS_OF_SECONDS(2));
    assert_false(visit_reads(cabinet, "TO SET UP"));
    long_press(cabinet, P1(B));
    assert_screen(cabinet, "menu");
    cabinet_destroy(cabinet);
}

TEST(the_set_up_is_offered_only_in_the_first_run_on_writable_storage)
{
    struct cabinet *cabinet = visit_new();
    cabinet->machine.storage.writable = false;
    long_press(cabinet, P1(B));
    assert_int_equal(cabinet->service.depth, 0);
    cabinet = visit_restart(cabinet);
    assert_false(visit_reads(cabinet, "TO SET UP"));
    long_press(cabinet, P1(B));
    assert_int_equal(cabinet->service.depth, 0);
    cabinet_destroy(cabinet);
}

TEST(the_offer_waits_for_a_screen_and_lets_a_late_press_finish)
{
    struct cabinet *cabinet = visit_new();
    visit_monitor(cabinet, 0, 0);
    visit_wait(cabinet, TICKS_OF_SECONDS(300));
    visit_monitor(cabinet, 640, 480);
    visit_wait(cabinet, TICKS_OF_SECONDS(119));
    long_press(cabinet, P1(B));
    assert_ptr_equal(operator_page(cabinet), &PAGE_CONTROL_SETUP);
    cabinet_destroy(cabinet);
}

TEST(a_resting_finger_brings_no_pin_pad_but_a_swipe_along_the_top_does)
{
    struct cabinet *cabinet = visit_new();
    visit_set(cabinet, SETTING_PIN, "0417");
    struct vec corner = vec(cabinet->viewport.canvas.x - 10, 10);
    const struct vec starts[] = {corner, vec(100, 200), vec(10, 10)};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        visit_until(cabinet, "attract", 60);
        visit_finger(cabinet, 0, true, starts[i]);
        visit_wait(cabinet, TICKS_OF_SECONDS(6));
        assert_int_equal(cabinet->service.depth, 0);
        visit_finger(cabinet, 0, true, corner);
        visit_wait(cabinet, TICKS_OF_SECONDS(6));
        assert_int_equal(visit_reads(cabinet, "ENTER PIN"), i == 2);
        visit_finger(cabinet, 0, false, corner);
    }
    cabinet_destroy(cabinet);
}

TEST(wrong_pins_at_the_panel_do_not_delay_the_test_switch)
{
    struct cabinet *cabinet = visit_new();
    visit_set(cabinet, SETTING_PIN, "0417");
    long_press(cabinet, P1(B));
    for (int guess = 0; guess < 3; guess++) {
        operator_type(cabinet, "1111");
    }
    assert_true(visit_reads(cabinet, "Wait 15 s"));
    visit_tap(cabinet, CONTROL_TEST);
    operator_type(cabinet, "0417");
    assert_ptr_equal(operator_page(cabinet), &PAGE_MAIN);
    cabinet_destroy(cabinet);
}

TEST(holding_the_screen_begins_the_set_up_with_the_touchscreen)
{
    struct cabinet *cabinet = visit_new();
    visit_finger(cabinet, 0, true, vec(100, 100));
    visit_until(cabinet, "service", 5);
    assert_ptr_equal(operator_page(cabinet), &PAGE_TOUCH_CALIBRATION);
    cabinet_destroy(cabinet);
}

static void wait_for_page(struct cabinet *cabinet, const struct page *page)
{
    while (operator_page(cabinet) != page) {
        visit_wait(cabinet, 1);
    }
}

static struct cabinet *priced_in_the_set_up(void)
{
    struct cabinet *cabinet = visit_new();
    long_press(cabinet, P1(A));
    wait_for_page(cabinet, &PAGE_OWNER);
    operator_choose(cabinet, "PRICING");
    operator_choose(cabinet, "FREE PLAY");
    wait_for_page(cabinet, &PAGE_PRICING);
    assert_false(setting(cabinet, SETTING_FREE_PLAY));
    visit_tap(cabinet, P1(B));
    return cabinet;
}

TEST(an_owner_with_no_test_switch_cannot_leave_a_price_without_a_pin)
{
    struct cabinet *cabinet = priced_in_the_set_up();
    operator_choose(cabinet, "FINISH");
    operator_type(cabinet, "");
    operator_choose(cabinet, "FINISH");
    assert_true(visit_reads(cabinet, "your only way back in"));
    operator_type(cabinet, "4711");
    operator_type(cabinet, "4711");
    assert_screen(cabinet, "attract");
    cabinet = visit_restart(cabinet);
    assert_false(setting(cabinet, SETTING_FREE_PLAY));
    long_press(cabinet, P1(B));
    operator_type(cabinet, "4711");
    operator_choose(cabinet, "CABINET");
    for (int i = 0; i < operator_rows(cabinet)->count; i++) {
        assert_string_not_equal(operator_rows(cabinet)->items[i].label, "REMOVE THE PIN");
    }
    cabinet_destroy(cabinet);
}

TEST(a_price_without_a_pin_lasts_only_if_the_test_switch_is_shown_to_work)
{
    struct cabinet *cut = visit_restart(priced_in_the_set_up());
    struct cabinet *left = priced_in_the_set_up();
    struct cabinet *switched = priced_in_the_set_up();
    visit_until(left, "attract", 121);
    visit_tap(switched, CONTROL_TEST);
    switched = visit_restart(switched);
    assert_true(setting(cut, SETTING_FREE_PLAY) && setting(left, SETTING_FREE_PLAY));
    assert_false(setting(switched, SETTING_FREE_PLAY));
    cabinet_destroy(cut);
    cabinet_destroy(left);
    cabinet_destroy(switched);
}

static void decline(struct cabinet *cabinet)
{
    long_press(cabinet, P1(A));
    wait_for_page(cabinet, &PAGE_OWNER);
    operator_choose(cabinet, "FINISH OR DECLINE");
}

static void set_a_price(struct cabinet *cabinet)
{
    visit_set(cabinet, SETTING_FREE_PLAY, "no");
}

static void set_a_pin(struct cabinet *cabinet)
{
    visit_set(cabinet, SETTING_PIN, "1234");
}

static void play_ten_games(struct cabinet *cabinet)
{
    for (int game = 0; game < 10; game++) {
        visit_wait(cabinet, 1);
        assert_true(cabinet->service.offer_ticks > 0);
        visit_start(cabinet, "gridbomb", "classic", 1);
    }
}

TEST(the_offer_ends_for_good)
{
    void (*const endings[])(struct cabinet *) = {decline, set_a_price, set_a_pin, play_ten_games};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct cabinet *cabinet = visit_new();
        endings[i](cabinet);
        visit_wait(cabinet, 1);
        settings_init(&cabinet->records.settings);
        assert_int_equal(cabinet->service.offer_ticks, 0);
        assert_false(visit_reads(cabinet, "TO SET UP"));
        long_press(cabinet, P1(B));
        assert_int_equal(cabinet->service.depth, 0);
        cabinet_destroy(cabinet);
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
