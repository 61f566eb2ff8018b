/* Short presses, bounce, coin pulses, and what may give a credit. */
#include "base/random.h"
#include "controls/rig.h"

#define P1_A control_bit(control_of_seat(0, KEY_OF_A))

static void key_after(struct rig *rig, int ms, int code, int value)
{
    pass_ms(rig, ms);
    send(rig, "k", EVENT_KEY, code, value);
}

/* A tick at this very moment. */
static struct input sample_now(struct rig *rig)
{
    return controls_sample(rig->controls, &rig->context, rig->now_ns);
}

RIG_TEST(a_press_within_one_frame_is_held_for_one_tick)
{
    plug(rig, "k", KEYBOARD);
    key_after(rig, 1, KEY_LEFT, 1);
    key_after(rig, 3, KEY_LEFT, 0);
    assert_string_equal(held(rig), "p1.left");
    assert_true(rig->input.pressed == rig->input.held && rig->input.stick[0].x == -1);
    assert_string_equal(held(rig), "");
}

RIG_TEST(a_flick_of_an_axis_within_one_frame_counts_too)
{
    plug(rig, "z", ZERO_DELAY("1/0"));
    send(rig, "z", EVENT_ABS, ABS_X, 255);
    assert_string_equal(axis_gives(rig, "z", ABS_X, 127), "p1.right");
    assert_true(rig->input.stick[0].x == 1);
    assert_string_equal(held(rig), "");
}

RIG_TEST(bounce_and_repeat_are_one_press_at_the_first_edge)
{
    const int edges[][2] = {{2, 0}, {2, 1}, {30, 2}, {26, 0}, {8, 1}, {1, 0}};
    plug(rig, "k", KEYBOARD);
    key_after(rig, 0, KEY_SPACE, 1);
    assert_true(sample_now(rig).pressed == P1_A);
    for (int i = 0; i < COUNT_OF(edges); i++) {
        key_after(rig, edges[i][0], KEY_SPACE, edges[i][1]);
        struct input input = sample_now(rig);
        assert_true(input.pressed == 0 && input.held == (edges[i][1] ? P1_A : 0));
    }
    key_after(rig, 20, KEY_SPACE, 1);
    assert_true(sample_now(rig).pressed == P1_A);
}

RIG_TEST(no_coin_pulse_is_lost_or_doubled_however_late_the_ticks)
{
    struct random random = random_stream(1, 0);
    plug(rig, "k", KEYBOARD);
    pass_ms(rig, INT32_MAX - 1000);
    int counted = 0;
    for (int pulse = 0; pulse < 2000; pulse++) {
        key_after(rig, 20 + random_below(&random, 80), KEY_6, 1);
        if (random_chance(&random, 50)) {
            key_after(rig, 2, KEY_6, 0);
            key_after(rig, 2, KEY_6, 1);
        }
        counted += random_chance(&random, 20) ? sample_now(rig).coin_pulses[1] : 0;
        key_after(rig, 20 + random_below(&random, 481), KEY_6, 0);
    }
    assert_int_equal(counted + tick(rig)->coin_pulses[1], 2000);
}

RIG_TEST(spikes_make_no_coin_and_neither_split_nor_join_real_pulses)
{
    const int spiked_pulse[] = {10, 1, 9, 9, 1, 10};
    plug(rig, "k", KEYBOARD);
    for (int edge = 0; edge < 100; edge++) {
        key_after(rig, edge % 2 ? 1 : 3, KEY_5, edge % 2 == 0);
        assert_int_equal(sample_now(rig).coin_pulses[0], 0);
    }
    for (int edge = 0; edge < 5 * COUNT_OF(spiked_pulse); edge++) {
        key_after(rig, spiked_pulse[edge % COUNT_OF(spiked_pulse)], KEY_5, edge % 2 == 0);
    }
    assert_int_equal(tick(rig)->coin_pulses[0], 5);
}

RIG_TEST(a_window_takes_the_default_keys_however_briefly_they_are_down)
{
    rig->context.paid = true;
    controls_trust_all_devices(rig->controls);
    plug(rig, "k", KEYBOARD);
    key_after(rig, 1, KEY_5, 1);
    key_after(rig, 0, KEY_5, 0);
    assert_int_equal(tick(rig)->coin_pulses[0], 1);
    assert_int_equal(controls_coin_state(rig->controls, &rig->context), COINS_READY);
}

RIG_TEST(a_script_may_press_again_at_the_moment_it_lets_go)
{
    for (int i = 0; i < 3; i++) {
        controls_set(rig->controls, CONTROL_COIN1, true, 0);
        controls_set(rig->controls, CONTROL_COIN1, false, 0);
    }
    assert_int_equal(tick(rig)->coin_pulses[0], 3);
}

RIG_TEST(unplugging_lets_go_but_keeps_the_last_coin)
{
    plug(rig, "z", ZERO_DELAY("1/0"));
    send(rig, "z", EVENT_KEY, 288, 1);
    assert_string_equal(axis_gives(rig, "z", ABS_X, 0), "p1.left p1.a");
    send(rig, "z", EVENT_KEY, 296, 1);
    pass_ms(rig, 12);
    unplug(rig, "z");
    plug(rig, "k", KEYBOARD);
    assert_string_equal(held(rig), "coin1");
    assert_string_equal(held(rig), "");
    assert_true(rig->input.stick[0].x == 0);
}

RIG_TEST(two_keys_hold_one_control_until_both_are_up)
{
    plug(rig, "k", KEYBOARD);
    key_after(rig, 0, KEY_SPACE, 1);
    assert_string_equal(key_gives(rig, "k", KEY_LEFTCTRL), "p1.a");
    assert_string_equal(held(rig), "p1.a");
}

RIG_TEST(a_button_with_no_meaning_still_stirs_once)
{
    plug(rig, "z", ZERO_DELAY("1/0"));
    send(rig, "z", EVENT_KEY, 293, 1);
    assert_true(tick(rig)->stirred && rig->input.any_button);
    assert_true(!tick(rig)->stirred && rig->input.any_button);
}

RIG_TEST(tilt_works_only_in_paid_play)
{
    plug(rig, "k", KEYBOARD);
    assert_string_equal(key_gives(rig, "k", KEY_T), "");
    rig->context.paid = true;
    assert_string_equal(key_gives(rig, "k", KEY_T), "tilt");
}

RIG_TEST(select_is_no_coin_in_paid_play_unless_taught)
{
    rig->context.paid = rig->context.standard_coins = true;
    plug(rig, "encoder", ZERO_DELAY("1/0"));
    plug(rig, "pad", XBOX_PAD);
    plug(rig, "cheap pad", "0079:0011 port=3/0 keys=288-297 abs=0:0:255:127,1:0:255:127");
    assert_string_equal(key_gives(rig, "encoder", 296), "coin1");
    assert_string_equal(key_gives(rig, "pad", BTN_SELECT), "");
    assert_string_equal(key_gives(rig, "cheap pad", 296), "");
    teach(rig, "bind 045e:028e 2/0 key 314 0 coin1");
    assert_string_equal(key_gives(rig, "pad", BTN_SELECT), "coin1");
}

RIG_TEST(once_coins_are_taught_no_other_device_gives_credit)
{
    rig->context.paid = rig->context.standard_coins = true;
    teach(rig, "bind d209:0410 1.4/0 key 7 0 coin1");
    plug(rig, "door", IPAC);
    plug(rig, "k", KEYBOARD);
    plug(rig, "z", ZERO_DELAY("1/0"));
    assert_string_equal(key_gives(rig, "door", KEY_6), "coin1");
    assert_string_equal(key_gives(rig, "door", KEY_5), "");
    assert_string_equal(key_gives(rig, "door", KEY_9), "service");
    assert_string_equal(key_gives(rig, "k", KEY_6), "");
    assert_string_equal(key_gives(rig, "k", KEY_9), "");
    assert_string_equal(key_gives(rig, "k", KEY_F2), "test");
    assert_string_equal(key_gives(rig, "z", 296), "");
}

RIG_TEST(the_operator_is_told_of_untaught_coins_and_of_a_missing_coin_input)
{
    plug(rig, "door", IPAC);
    assert_null(controls_coin_problem(rig->controls, &rig->context));
    rig->context.paid = true;
    assert_non_null(strstr(controls_coin_problem(rig->controls, &rig->context), "no coins"));
    rig->context.standard_coins = true;
    assert_non_null(strstr(controls_coin_problem(rig->controls, &rig->context), "at risk"));
    teach(rig, "bind d209:0410 1.4/0 key 7 0 coin1");
    assert_null(controls_coin_problem(rig->controls, &rig->context));
    unplug(rig, "door");
    assert_non_null(strstr(controls_coin_problem(rig->controls, &rig->context), "port"));
}

/* All that the panel of a factory I-PAC sends, shifted keys included. */
static const int ipac_panel[] = {
    KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_LEFTSHIFT,
    KEY_Z,  KEY_X,    KEY_C,    KEY_V,     KEY_P,        KEY_ENTER,   KEY_1,     KEY_2,
    KEY_R,  KEY_F,    KEY_D,    KEY_G,     KEY_A,        KEY_S,       KEY_Q,     KEY_W,
    KEY_I,  KEY_K,    KEY_J,    KEY_L,     KEY_TAB,      KEY_ESC,     KEY_GRAVE, KEY_5,
};

static void send_anything(struct rig *rig, const char *id, struct random *random)
{
    enum event_type type = random_below(random, EVENT_TYPES);
    int code = random_below(random, event_code_count(type) + 2) - 1;
    int value = random_chance(random, 50) ? random_below(random, 3) : (int)random_next(random);
    send(rig, id, type, code, value);
}

RIG_TEST(nothing_that_players_send_is_a_coin_a_service_credit_or_the_test_switch)
{
    const control_set guarded =
        CONTROLS_OF_COINS | control_bit(CONTROL_SERVICE) | control_bit(CONTROL_TEST);
    const char *const ids[] = {"z", "pad", "touch"};
    struct random random = random_stream(2, 0);
    rig->context.paid = true;
    teach(rig, "bind d209:0410 1.4/0 key 7 0 coin1");
    plug(rig, "ipac", IPAC);
    plug(rig, "z", ZERO_DELAY("1/0"));
    plug(rig, "pad", XBOX_PAD);
    plug(rig, "touch",
         "222a:0001 keys=330 abs=47:0:9:0,53:0:99:0,54:-2147483648:2147483647:0,57:0:65535:0");
    for (int i = 0; i < 60000; i++) {
        send_anything(rig, ids[i % COUNT_OF(ids)], &random);
        send(rig, "ipac", EVENT_KEY, ipac_panel[random_below(&random, COUNT_OF(ipac_panel))],
             i % 2);
        if (i % 20 == 0) {
            assert_int_equal(tick(rig)->held & guarded, 0);
            assert_true(fabsf(rig->input.stick[0].x) <= 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_RIG(a_press_within_one_frame_is_held_for_one_tick),
        ON_RIG(a_flick_of_an_axis_within_one_frame_counts_too),
        ON_RIG(bounce_and_repeat_are_one_press_at_the_first_edge),
        ON_RIG(no_coin_pulse_is_lost_or_doubled_however_late_the_ticks),
        ON_RIG(spikes_make_no_coin_and_neither_split_nor_join_real_pulses),
        ON_RIG(a_window_takes_the_default_keys_however_briefly_they_are_down),
        ON_RIG(a_script_may_press_again_at_the_moment_it_lets_go),
        ON_RIG(unplugging_lets_go_but_keeps_the_last_coin),
        ON_RIG(two_keys_hold_one_control_until_both_are_up),
        ON_RIG(a_button_with_no_meaning_still_stirs_once),
        ON_RIG(tilt_works_only_in_paid_play),
        ON_RIG(select_is_no_coin_in_paid_play_unless_taught),
        ON_RIG(once_coins_are_taught_no_other_device_gives_credit),
        ON_RIG(the_operator_is_told_of_untaught_coins_and_of_a_missing_coin_input),
        ON_RIG(nothing_that_players_send_is_a_coin_a_service_credit_or_the_test_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
