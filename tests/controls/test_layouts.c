/* What each kind of device does with no set-up. */
#include "controls/rig.h"

static const struct {
    int code;
    const char *control;
} mame_keys[] = {
    {KEY_UP, "p1.up"},        {KEY_DOWN, "p1.down"},  {KEY_LEFT, "p1.left"},
    {KEY_RIGHT, "p1.right"},  {KEY_LEFTCTRL, "p1.a"}, {KEY_SPACE, "p1.a"},
    {KEY_LEFTALT, "p1.b"},    {KEY_1, "p1.start"},    {KEY_ENTER, "p1.start"},
    {KEY_R, "p2.up"},         {KEY_F, "p2.down"},     {KEY_D, "p2.left"},
    {KEY_G, "p2.right"},      {KEY_A, "p2.a"},        {KEY_S, "p2.b"},
    {KEY_2, "p2.start"},      {KEY_I, "p3.up"},       {KEY_K, "p3.down"},
    {KEY_J, "p3.left"},       {KEY_L, "p3.right"},    {KEY_RIGHTCTRL, "p3.a"},
    {KEY_RIGHTSHIFT, "p3.b"}, {KEY_3, "p3.start"},    {KEY_KP8, "p4.up"},
    {KEY_KP2, "p4.down"},     {KEY_KP4, "p4.left"},   {KEY_KP6, "p4.right"},
    {KEY_KP0, "p4.a"},        {KEY_KPDOT, "p4.b"},    {KEY_4, "p4.start"},
    {KEY_Y, "p4.up"},         {KEY_N, "p4.down"},     {KEY_V, "p4.left"},
    {KEY_U, "p4.right"},      {KEY_B, "p4.a"},        {KEY_E, "p4.b"},
    {KEY_5, "coin1"},         {KEY_6, "coin2"},       {KEY_7, "coin3"},
    {KEY_8, "coin4"},         {KEY_9, "service"},     {KEY_F2, "test"},
    {KEY_P, "pause"},         {KEY_F7, "mute_music"}, {KEY_F8, "mute_effects"},
};

RIG_TEST(a_keyboard_has_the_mame_keys_and_no_others)
{
    plug(rig, "k", KEYBOARD);
    for (int code = 0; code < DEVICE_KEYS; code++) {
        const char *expected = "";
        for (int i = 0; i < COUNT_OF(mame_keys); i++) {
            expected = mame_keys[i].code == code ? mame_keys[i].control : expected;
        }
        assert_string_equal(key_gives(rig, "k", code), expected);
    }
}

RIG_TEST(wasd_steer_player_1_only_in_a_game_without_player_2)
{
    plug(rig, "k", KEYBOARD);
    begin_game(rig, 1);
    assert_string_equal(key_gives(rig, "k", KEY_W), "p1.up");
    assert_string_equal(key_gives(rig, "k", KEY_A), "p1.left");
    assert_string_equal(key_gives(rig, "k", KEY_S), "p1.down");
    assert_string_equal(key_gives(rig, "k", KEY_D), "p1.right");
    begin_game(rig, 3);
    assert_string_equal(key_gives(rig, "k", KEY_W), "");
    assert_string_equal(key_gives(rig, "k", KEY_A), "p2.a");
}

RIG_TEST(wasd_stay_wires_on_an_ipac_and_on_gpio_pins)
{
    plug(rig, "ipac", IPAC);
    plug(rig, "gpio", "0001:0001 port=buttons/0 keys=2-3,19,29-34,56,103,105-106,108");
    plug(rig, "ps2", "0001:0001 port=serio0/0 keys=1-127");
    begin_game(rig, 1);
    assert_string_equal(key_gives(rig, "ipac", KEY_A), "p2.a");
    assert_string_equal(key_gives(rig, "gpio", KEY_D), "p2.left");
    assert_string_equal(key_gives(rig, "ps2", KEY_D), "p1.right");
}

RIG_TEST(a_zero_delay_encoder_plays_on_axes_and_hat)
{
    plug(rig, "z", ZERO_DELAY("1.2/0"));
    assert_string_equal(held(rig), "");
    assert_string_equal(axis_gives(rig, "z", ABS_X, 0), "p1.left");
    assert_string_equal(axis_gives(rig, "z", ABS_Y, 255), "p1.down p1.left");
    assert_true(rig->input.stick[0].x == -1 && rig->input.stick[0].y == 1);
    assert_string_equal(axis_gives(rig, "z", ABS_X, 127), "p1.down");
    assert_string_equal(axis_gives(rig, "z", ABS_Y, 127), "");
    assert_true(rig->input.stick[0].x == 0 && rig->input.stick[0].y == 0);
    assert_string_equal(axis_gives(rig, "z", ABS_HAT0Y, -1), "p1.up");
    assert_string_equal(axis_gives(rig, "z", ABS_HAT0Y, 0), "");
    assert_string_equal(key_gives(rig, "z", 288), "p1.a");
    assert_string_equal(key_gives(rig, "z", 289), "p1.b");
    assert_string_equal(key_gives(rig, "z", 296), "coin1");
    assert_string_equal(key_gives(rig, "z", 297), "p1.start");
}

RIG_TEST(two_players_on_one_node_both_play_with_values_clamped)
{
    plug(rig, "x",
         "16c0:05e1 port=1.1/0 keys=288-303,704-710 abs=0:-1:1:0,1:-1:1:0,2:-1:1:0,3:-1:1:0");
    plug(rig, "z", ZERO_DELAY("1.2/0"));
    assert_string_equal(key_gives(rig, "x", 288), "p1.a");
    assert_string_equal(key_gives(rig, "x", 300), "p2.a");
    assert_string_equal(key_gives(rig, "x", 709), "p2.start");
    assert_string_equal(key_gives(rig, "z", 288), "p3.a");
    assert_string_equal(axis_gives(rig, "x", ABS_X, -2), "p1.left");
    assert_string_equal(axis_gives(rig, "x", ABS_RX, -2), "p1.left p2.up");
    assert_true(rig->input.stick[0].x == -1 && rig->input.stick[1].y == -1);
}

RIG_TEST(a_pad_steers_by_hat_axes_or_buttons)
{
    plug(rig, "p", XBOX_PAD);
    assert_string_equal(key_gives(rig, "p", BTN_SOUTH), "p1.a");
    assert_string_equal(key_gives(rig, "p", BTN_EAST), "p1.b");
    assert_string_equal(key_gives(rig, "p", BTN_SELECT), "coin1");
    assert_string_equal(key_gives(rig, "p", BTN_START), "p1.start");
    assert_string_equal(key_gives(rig, "p", BTN_DPAD_LEFT), "p1.left");
    assert_string_equal(key_gives(rig, "p", BTN_TRIGGER_HAPPY3), "p1.up");
    assert_string_equal(key_gives(rig, "p", KEY_DOWN), "p1.down");
    assert_string_equal(axis_gives(rig, "p", ABS_HAT0X, 1), "p1.right");
    assert_string_equal(axis_gives(rig, "p", ABS_Y, -32768), "p1.up p1.right");
}

RIG_TEST(a_trigger_is_no_press_at_rest_or_pulled)
{
    plug(rig, "p", XBOX_PAD);
    assert_string_equal(held(rig), "");
    assert_string_equal(axis_gives(rig, "p", ABS_Z, 255), "");
    assert_string_equal(axis_gives(rig, "p", ABS_Z, 0), "");
    assert_false(rig->input.stirred);
}

RIG_TEST(an_analog_stick_gives_its_depth)
{
    plug(rig, "p", XBOX_PAD);
    assert_string_equal(axis_gives(rig, "p", ABS_X, 19660), "p1.right");
    assert_float_equal(rig->input.stick[0].x, 0.5f, 0.01f);
    assert_string_equal(axis_gives(rig, "p", ABS_X, 14745), "p1.right");
    assert_string_equal(axis_gives(rig, "p", ABS_X, 6000), "");
    assert_true(rig->input.stick[0].x == 0);
}

RIG_TEST(an_encoder_whose_buttons_run_into_other_codes_is_still_one)
{
    plug(rig, "j", "0314:0326 port=1/0 keys=304-339 abs=0:0:255:127,1:0:255:127");
    assert_string_equal(axis_gives(rig, "j", ABS_X, 255), "p1.right");
    assert_false(rig->input.touchscreen);
}

static void assert_still(struct rig *rig)
{
    assert_string_equal(held(rig), "");
    assert_false(rig->input.stirred || rig->input.any_button || rig->input.touchscreen);
    assert_true(rig->input.stick[0].x == 0 && rig->input.spin[0] == 0);
}

RIG_TEST(things_that_are_not_controls_take_no_place_and_move_nothing)
{
    plug(rig, "led", "26ce:01a2 port=1.1/0 keys=288-293 abs=0:0:255:0,1:0:255:0");
    plug(rig, "other led", "1462:7c91 port=1/0 keys=288-295 abs=0:0:255:0,1:0:255:0");
    plug(rig, "tilt", "054c:05c4 port=1.1/1 abs=0:-32768:32767:0,1:-32768:32767:0");
    plug(rig, "cec", "0000:0000 port=0/0 keys=28,103,105-106,108,116,352,512-521 rel=0,1");
    plug(rig, "pad", "06cb:0001 port=0/1 keys=272,325,330 abs=0:0:999:0,1:0:999:0");
    plug(rig, "z", ZERO_DELAY("1.2/0"));
    send(rig, "led", EVENT_ABS, ABS_X, 255);
    send(rig, "tilt", EVENT_ABS, ABS_X, 32767);
    send(rig, "cec", EVENT_KEY, KEY_UP, 1);
    send(rig, "cec", EVENT_REL, REL_X, 9);
    send(rig, "pad", EVENT_KEY, BTN_TOUCH, 1);
    assert_still(rig);
    assert_string_equal(key_gives(rig, "z", 288), "p1.a");
}

RIG_TEST(a_small_stick_that_looks_like_one_of_those_plays_from_its_first_press)
{
    plug(rig, "small", "0583:2060 port=1/0 keys=288-295 abs=0:0:255:0,1:0:255:0");
    assert_still(rig);
    assert_string_equal(key_gives(rig, "small", 288), "p1.a");
}

RIG_TEST(an_axis_that_reads_0_until_it_is_moved_is_at_rest)
{
    plug(rig, "z", "0079:0006 port=1/0 keys=288-299 abs=0:0:255:0,1:0:255:0");
    assert_still(rig);
    send(rig, "z", EVENT_ABS, ABS_X, 2);
    send(rig, "z", EVENT_ABS, ABS_X, 0);
    assert_still(rig);
    assert_string_equal(axis_gives(rig, "z", ABS_X, 127), "");
    assert_string_equal(axis_gives(rig, "z", ABS_X, 0), "p1.left");
    assert_string_equal(axis_gives(rig, "z", ABS_Y, 255), "p1.down p1.left");
}

RIG_TEST(a_noisy_axis_stirs_nothing)
{
    plug(rig, "z", ZERO_DELAY("1.2/0"));
    for (int i = 0; i < 600; i++) {
        send(rig, "z", EVENT_ABS, ABS_X, 100 + i * 7 % 55);
        send(rig, "z", EVENT_ABS, ABS_Z, i * 101 % 256);
        assert_still(rig);
    }
}

RIG_TEST(a_spinner_loses_no_count)
{
    plug(rig, "s", "d209:15a1 port=1/0 keys=272-274 rel=0,1,8,11");
    int sent = 0;
    int seen = 0;
    for (int value = -71; value <= 50; value++) {
        send(rig, "s", EVENT_REL, value % 2 ? REL_X : REL_WHEEL, value);
        send(rig, "s", EVENT_REL, REL_Y, value);
        send(rig, "s", EVENT_REL, REL_WHEEL_HI_RES, 120 * value);
        sent += value;
        seen += value % 5 == 0 ? tick(rig)->spin[0] : 0;
    }
    assert_int_equal(seen, sent);
}

RIG_TEST(the_spinner_speed_scales_counts_and_loses_no_fraction)
{
    const int speeds[] = {10, 33, 1000, -100, -15};
    plug(rig, "s", "d209:15a1 port=1/0 keys=272-274 rel=0,1");
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        int seen = 0;
        rig->context.spinner_speed = speeds[i];
        for (int count = 0; count < 100; count++) {
            send(rig, "s", EVENT_REL, REL_X, 1);
            seen += tick(rig)->spin[0];
        }
        assert_int_equal(seen, speeds[i]);
    }
}

RIG_TEST(a_spinner_serves_whoever_plays_alone)
{
    plug(rig, "s", "d209:15a1 port=1/0 keys=272-274 rel=0,1");
    begin_game(rig, 1U << 2);
    send(rig, "s", EVENT_REL, REL_X, 30);
    assert_int_equal(tick(rig)->spin[2], 30);
    assert_true(rig->input.stirred);
}

RIG_TEST(each_device_has_a_role)
{
    const char *const devices[][2] = {
        {KEYBOARD, "KEYS"},
        {ZERO_DELAY("1.3/0"), "PLAYER 1"},
        {"16c0:05e1 port=3/0 keys=288-299 abs=0:-1:1:0,1:-1:1:0,2:-1:1:0,3:-1:1:0", "PLAYERS 2+3"},
        {"0eef:0001 keys=272 abs=0:0:4095:0,1:0:4095:0", "TOUCH"},
        {"d209:15a1 keys=272 rel=0,1", "SPINNER"},
        {"0000:0001 keys=116", "NOT USED"},
    };
    for (int i = 0; i < COUNT_OF(devices); i++) {
        plug(rig, devices[i][1], devices[i][0]);
        tick(rig);
        assert_string_equal(controls_device_role(rig->controls, i), devices[i][1]);
    }
    assert_null(controls_device(rig->controls, COUNT_OF(devices)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_RIG(a_keyboard_has_the_mame_keys_and_no_others),
        ON_RIG(wasd_steer_player_1_only_in_a_game_without_player_2),
        ON_RIG(wasd_stay_wires_on_an_ipac_and_on_gpio_pins),
        ON_RIG(a_zero_delay_encoder_plays_on_axes_and_hat),
        ON_RIG(two_players_on_one_node_both_play_with_values_clamped),
        ON_RIG(a_pad_steers_by_hat_axes_or_buttons),
        ON_RIG(a_trigger_is_no_press_at_rest_or_pulled),
        ON_RIG(an_analog_stick_gives_its_depth),
        ON_RIG(an_encoder_whose_buttons_run_into_other_codes_is_still_one),
        ON_RIG(things_that_are_not_controls_take_no_place_and_move_nothing),
        ON_RIG(a_small_stick_that_looks_like_one_of_those_plays_from_its_first_press),
        ON_RIG(an_axis_that_reads_0_until_it_is_moved_is_at_rest),
        ON_RIG(a_noisy_axis_stirs_nothing),
        ON_RIG(a_spinner_loses_no_count),
        ON_RIG(the_spinner_speed_scales_counts_and_loses_no_fraction),
        ON_RIG(a_spinner_serves_whoever_plays_alone),
        ON_RIG(each_device_has_a_role),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
