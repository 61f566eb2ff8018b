/* Finding the screen and getting a picture onto it. */
#include <errno.h>
#include <stdlib.h>

#include "rig.h"

#define RIGHT_SIDE_UP 3

TEST(the_card_is_chosen_by_its_connector_in_any_order)
{
    for (int order = 0; order < 6; order++) {
        int screen = order % FAKE_CARDS;
        int render_only = (screen + 1 + order / FAKE_CARDS) % FAKE_CARDS;
        for (int i = 0; i < FAKE_CARDS; i++) {
            rig_add_card(i, i == screen ? SMALL : NULL)->no_kms = i == render_only;
        }
        rig_run(100);
        assert_showing(&fake.cards[screen], 0, SMALL);
        rig_stop();
        for (int i = 0; i < FAKE_CARDS; i++) {
            rig_remove_card(i);
        }
    }
}

TEST(flips_are_atomic_where_the_driver_can)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(1000);
    assert_in_range(card->atomic_flips, 59, 61);
    assert_int_equal(card->modesets, 1);
    assert_int_equal(rig.host.machine->display.missed, 0);
}

static void assert_plays_by_legacy_calls(const struct fake_card *card)
{
    rig_run(1000);
    assert_showing(card, 0, SMALL);
    assert_in_range(rig.host.pacer.flips, 59, 62);
    assert_int_equal(card->atomic_flips, 0);
    assert_int_equal(card->modesets, 1);
}

TEST(a_driver_with_no_atomic_gets_the_legacy_calls)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    card->no_atomic = true;
    rig_show_console(card, 1, 1);
    assert_plays_by_legacy_calls(card);
}

TEST(so_does_one_that_refuses_our_commit)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    card->atomic_error = EINVAL;
    assert_plays_by_legacy_calls(card);
}

TEST(a_driver_that_cannot_flip_still_gets_every_frame)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    card->no_atomic = card->cannot_flip = true;
    assert_plays_by_legacy_calls(card);
}

TEST(what_the_last_master_left_is_cleared)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_show_console(card, 1, 1);
    card->state.planes[0][PROP_FB_ID] = FAKE_CONSOLE_FB;
    card->state.planes[0][PROP_CRTC_ID] = ID_CRTC;
    card->state.planes[1][PROP_ROTATION] = DRM_MODE_ROTATE_180;
    rig_run(100);
    assert_showing(card, 0, SMALL);
    assert_true(card->atomic_flips > 0);
    assert_int_equal(card->state.planes[0][PROP_FB_ID], 0);
    assert_int_equal(card->state.planes[1][PROP_ROTATION], DRM_MODE_ROTATE_0);
}

TEST(the_console_keeps_its_signal_and_comes_back_at_exit)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_show_console(card, 0, 1);
    rig_run(100);
    assert_int_not_equal(card->state.planes[2][PROP_FB_ID], FAKE_CONSOLE_FB);
    rig_stop();
    assert_int_equal(card->state.planes[2][PROP_FB_ID], FAKE_CONSOLE_FB);
    assert_int_equal(card->modesets, 0);
}

TEST(an_unsure_port_serves_until_a_screen_is_connected)
{
    struct fake_card *card = rig_add_card(0, NULL);
    rig_connect(&card->ports[1], "400x300@60");
    card->ports[1].real.connection = DRM_MODE_UNKNOWNCONNECTION;
    rig_run(5000);
    assert_showing(card, 1, "400x300@60");
    assert_int_equal(card->state.ports[1][PROP_CRTC_ID], ID_CRTC + 1);
    assert_int_equal(card->modesets, 1);
    rig_connect(&card->ports[0], SMALL);
    rig_run(3000);
    assert_showing(card, 0, SMALL);
}

TEST(composite_keeps_the_standard_that_the_kernel_was_given)
{
    struct fake_card *card = rig_add_card(0, NULL);
    card->ports[1].type = DRM_MODE_CONNECTOR_Composite;
    rig_connect(&card->ports[1], "720x576i@50 720x480i@60");
    card->ports[1].real.connection = DRM_MODE_UNKNOWNCONNECTION;
    rig_run(100);
    assert_active(card, 1, "720x576i@50");
    rig_set(SETTING_MODE, "720x480i@60");
    rig_run(100);
    assert_active(card, 1, "720x480i@60");
}

TEST(slow_probes_take_little_of_the_game)
{
    struct fake_card *card = rig_add_card(0, NULL);
    rig_connect(&card->ports[1], SMALL);
    card->ports[1].real.connection = DRM_MODE_UNKNOWNCONNECTION;
    fake.probe_ns = 100 * NS_PER_MS;
    rig_run(20000);
    assert_in_range(card->probes, 3, 7);
}

TEST(the_screen_in_use_is_never_probed_or_left_for_its_equal)
{
    struct fake_card *card = rig_add_card(0, NULL);
    rig_connect(&card->ports[1], SMALL);
    rig_run(5000);
    assert_int_equal(card->probes, FAKE_PORTS);
    rig_connect(&card->ports[0], SMALL);
    fake.uevent = true;
    rig_run(1000);
    assert_showing(card, 1, SMALL);
    assert_int_equal(card->modesets, 1);
}

TEST(a_laptops_panel_gives_way_and_a_headset_is_ignored)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    card->ports[0].type = DRM_MODE_CONNECTOR_eDP;
    rig_connect(&card->ports[1], "400x300@60");
    card->state.ports[1][PROP_NON_DESKTOP] = 1;
    rig_run(100);
    assert_showing(card, 0, SMALL);
    card->state.ports[1][PROP_NON_DESKTOP] = 0;
    fake.uevent = true;
    rig_run(100);
    assert_showing(card, 1, "400x300@60");
}

TEST(a_bad_preferred_mode_is_passed_over)
{
    struct fake_card *card = rig_add_card(0, "3840x2160@30 1920x1080i@60 1920x1080@60 640x480@60");
    rig_run(50);
    assert_showing(card, 0, "1920x1080@60");
    assert_int_equal(rig.host.machine->display.offered_count, 4);
    assert_true(rig.host.machine->display.offered[1].interlaced);
    assert_int_equal(rig.host.machine->display.offered[1].millihertz, 60000);
}

TEST(a_mode_that_the_card_has_no_memory_for_gives_way_to_the_next)
{
    struct fake_card *card = rig_add_card(0, "1920x1080@60 1280x720@60 640x480@60 " SMALL);
    card->most_pixels = 800 * 600;
    rig_run(50);
    assert_showing(card, 0, "640x480@60");
}

TEST(a_driver_that_takes_no_mode_is_reported_and_tried_again)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    card->modeset_error = ERANGE;
    rig_run(2000);
    assert_no_picture("takes no mode for the screen on HDMI-A-1");
    card->modeset_error = 0;
    rig_run(1100);
    assert_showing(card, 0, SMALL);
}

TEST(padded_rows_do_not_shear)
{
    struct fake_card *card = rig_add_card(0, "1366x768@60");
    rig_run(100);
    assert_int_equal(card->buffers[0].pitch, 5504);
    assert_showing(card, 0, "1366x768@60");
}

static void assert_keeps_time(const char *mode, bool at_once)
{
    struct fake_card *card = rig_add_card(0, mode);
    card->flips_at_once = at_once;
    rig_run(100);
    rig.ticks = rig.wakes = 0;
    rig_run(10000);
    assert_active(card, 0, mode);
    assert_in_range(rig.ticks, 599, 601);
    assert_in_range(rig.wakes, 600, 3 * 600);
    rig_stop();
    rig_remove_card(0);
}

TEST(other_refresh_rates_give_600_ticks_and_no_busy_loop)
{
    assert_keeps_time("320x240@50", false);
    assert_keeps_time("320x240@75", false);
    assert_keeps_time("320x240@144", false);
    assert_keeps_time(SMALL, true);
}

TEST(an_spi_panel_with_no_real_clock_counts_as_60_hz)
{
    struct fake_card *card = rig_add_card(0, "800x480@60");
    card->ports[0].real.modes[0].clock = 1;
    card->flips_at_once = true;
    rig_run(100);
    assert_showing(card, 0, "800x480@60");
}

TEST(a_panel_on_its_side_turns_the_picture_unless_the_setting_says_otherwise)
{
    struct fake_card *card = rig_add_card(0, "240x320@60");
    card->state.ports[0][PROP_ORIENTATION] = RIGHT_SIDE_UP;
    rig_run(100);
    struct viewport viewport = app_viewport(rig.host.app);
    struct vec top_left = viewport_to_pixels(&viewport, vec(0, 0));
    assert_int_equal(viewport.rotate, 90);
    assert_true(top_left.x == 240 && top_left.y == 0);
    assert_showing(card, 0, "240x320@60");
    rig_set(SETTING_ROTATE, "0");
    rig_run(100);
    assert_int_equal(app_viewport(rig.host.app).rotate, 0);
    assert_showing(card, 0, "240x320@60");
}

TEST(a_margin_keeps_the_picture_out_of_the_overscan)
{
    struct fake_card *card = rig_add_card(0, "960x540@60");
    rig_set(SETTING_MARGIN, "5");
    rig_run(100);
    assert_showing(card, 0, "960x540@60");
    uint32_t *pixels = rig_expected_pixels();
    int drawn_on = 0;
    for (int i = 0; i < 960 * 540; i++) {
        bool lost = min_int(i % 960, 959 - i % 960) < 48 || min_int(i / 960, 539 - i / 960) < 27;
        drawn_on += lost && pixels[i] != pixels[0];
    }
    free(pixels);
    assert_int_equal(drawn_on, 0);
}

TEST(a_very_wide_mode_of_few_lines_is_4_to_3)
{
    struct fake_card *card = rig_add_card(0, "2560x240@60");
    rig_run(100);
    struct viewport viewport = app_viewport(rig.host.app);
    assert_true(viewport.canvas.x == 320 && viewport.canvas.y == 240);
    assert_showing(card, 0, "2560x240@60");
}

TEST(a_new_mode_setting_applies_at_once)
{
    struct fake_card *card = rig_add_card(0, SMALL " 400x300@60");
    rig_run(100);
    rig_set(SETTING_MODE, "400x300@60");
    rig_run(50);
    assert_showing(card, 0, "400x300@60");
    rig_set(SETTING_MODE, "800x600@60");
    rig_run(50);
    assert_showing(card, 0, SMALL);
}

TEST(a_tube_on_vga_gets_a_clock_under_25_mhz_only_when_that_mode_is_named)
{
    static const char *const STEPS[][2] = {{"auto", "1280x240@60"},
                                           {"640x480@60", "1280x240@60"},
                                           {"320x240@50", "1280x240@60"},
                                           {"320x240@60", "320x240@60"},
                                           {"auto", "1280x240@60"}};
    struct fake_card *card = rig_add_card(0, NULL);
    rig_show_console(card, 1, 1);
    rig_set(SETTING_MONITOR, "15khz");
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        rig_set(SETTING_MODE, STEPS[i][0]);
        rig_run(100);
        assert_showing(card, 1, STEPS[i][1]);
        assert_true(app_viewport(rig.host.app).canvas.x == 320);
        assert_int_equal(rig.host.machine->display.offered[0].width, i == 3 ? 320 : 1280);
    }
    rig_stop();
    assert_in_range(card->fastest_line_hertz, 15700, 15740);
}

TEST(a_tube_gets_the_narrowest_mode_that_the_driver_takes)
{
    struct fake_card *card = rig_add_card(0, NULL);
    card->least_khz = 30000;
    rig_set(SETTING_MONITOR, "15khz");
    rig_set(SETTING_MODE, "640x240@60");
    rig_run(100);
    assert_showing(card, 1, "1920x240@60");
}

TEST(a_tube_on_hdmi_gets_a_clock_that_hdmi_can_carry)
{
    struct fake_card *card = rig_add_card(0, "640x480@60");
    rig_set(SETTING_MONITOR, "25khz");
    rig_set(SETTING_MODE, "512x384@60");
    rig_run(100);
    assert_showing(card, 0, "1024x384@60");
    assert_in_range(card->fastest_line_hertz, 24950, 24970);
}

TEST(a_tube_gets_no_signal_rather_than_a_wrong_one)
{
    struct fake_card *card = rig_add_card(0, "1920x1080@60");
    card->least_khz = 100000;
    rig_show_console(card, 0, 0);
    rig_set(SETTING_MONITOR, "15khz");
    rig_run(1500);
    assert_no_picture("takes no mode");
    assert_int_equal(card->modesets + card->state.crtcs[0][PROP_ACTIVE], 0);
}

TEST(the_screen_sleeps_undisturbed_and_wakes_on_a_control)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_set(SETTING_SLEEP_MINUTES, "1");
    rig_run(61000);
    fake.uevent = true;
    rig_run(5000);
    assert_int_equal(card->state.crtcs[0][PROP_ACTIVE], 0);
    assert_string_equal(rig_problem(), "");
    controls_set(app_core(rig.host.app)->controls, control_of_seat(0, KEY_OF_A), true, fake.now_ns);
    rig_run(100);
    assert_showing(card, 0, SMALL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_card_is_chosen_by_its_connector_in_any_order),
        RIG_TEST(flips_are_atomic_where_the_driver_can),
        RIG_TEST(a_driver_with_no_atomic_gets_the_legacy_calls),
        RIG_TEST(so_does_one_that_refuses_our_commit),
        RIG_TEST(a_driver_that_cannot_flip_still_gets_every_frame),
        RIG_TEST(what_the_last_master_left_is_cleared),
        RIG_TEST(the_console_keeps_its_signal_and_comes_back_at_exit),
        RIG_TEST(an_unsure_port_serves_until_a_screen_is_connected),
        RIG_TEST(composite_keeps_the_standard_that_the_kernel_was_given),
        RIG_TEST(slow_probes_take_little_of_the_game),
        RIG_TEST(the_screen_in_use_is_never_probed_or_left_for_its_equal),
        RIG_TEST(a_laptops_panel_gives_way_and_a_headset_is_ignored),
        RIG_TEST(a_bad_preferred_mode_is_passed_over),
        RIG_TEST(a_mode_that_the_card_has_no_memory_for_gives_way_to_the_next),
        RIG_TEST(a_driver_that_takes_no_mode_is_reported_and_tried_again),
        RIG_TEST(padded_rows_do_not_shear),
        RIG_TEST(other_refresh_rates_give_600_ticks_and_no_busy_loop),
        RIG_TEST(an_spi_panel_with_no_real_clock_counts_as_60_hz),
        RIG_TEST(a_panel_on_its_side_turns_the_picture_unless_the_setting_says_otherwise),
        RIG_TEST(a_margin_keeps_the_picture_out_of_the_overscan),
        RIG_TEST(a_very_wide_mode_of_few_lines_is_4_to_3),
        RIG_TEST(a_new_mode_setting_applies_at_once),
        RIG_TEST(a_tube_on_vga_gets_a_clock_under_25_mhz_only_when_that_mode_is_named),
        RIG_TEST(a_tube_gets_the_narrowest_mode_that_the_driver_takes),
        RIG_TEST(a_tube_on_hdmi_gets_a_clock_that_hdmi_can_carry),
        RIG_TEST(a_tube_gets_no_signal_rather_than_a_wrong_one),
        RIG_TEST(the_screen_sleeps_undisturbed_and_wakes_on_a_control),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
