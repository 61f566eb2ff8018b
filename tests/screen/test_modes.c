#include <stdio.h>
#include <string.h>

#include "screen/choice.h"
#include "support/test.h"

#define MOST_MODES 16

static void assert_reads_as(const char *text, const char *expected)
{
    struct mode mode;
    char name[MODE_NAME_BYTES];
    assert_true(mode_parse(text, &mode));
    mode_format(mode, name);
    assert_string_equal(name, expected);
}

TEST(a_mode_is_printed_as_it_is_written)
{
    static const char *const NAMES[] = {"1920x1080@60", "1920x1080i@60", "1280x720@59.94",
                                        "64x8192@23.976", "8192x64i@1000"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_reads_as(NAMES[i], NAMES[i]);
    }
}

TEST(other_spellings_give_the_same_mode)
{
    assert_reads_as("1920X1080", "1920x1080@60");
    assert_reads_as("1920x1080p@60.00Hz", "1920x1080@60");
    assert_reads_as("720x480I@59,94", "720x480i@59.94");
}

TEST(what_is_no_mode_is_refused)
{
    static const char *const TEXTS[] = {
        "",           "auto",          "1920",         "1920x",         "x1080",
        "0x0@60",     "640x480@",      "640x480@0",    "640x480@-60",   "640x480@60x",
        "63x480@60",  "8193x480@60",   "640x480@1001", "640x480pi@60",  "640x480@60H",
        "640x480 @6", "-640x480@60.0", "640x480@nan",  "4294967936x480"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        struct mode mode = {0};
        assert_false(mode_parse(TEXTS[i], &mode));
        assert_int_equal(mode.width, 0);
    }
}

static void assert_choice(const char *offers, const char *setting, const char *expected)
{
    struct mode modes[MOST_MODES];
    struct mode wanted = {0};
    char name[MODE_NAME_BYTES];
    int count = 0;
    for (int used = 0; sscanf(offers, "%31s%n", name, &used) == 1; offers += used) {
        assert_true(mode_parse(name, &modes[count++]));
    }
    mode_parse(setting, &wanted);
    mode_format(modes[choice_of_mode(modes, count, (struct mode){0}, wanted)], name);
    assert_string_equal(name, expected);
}

TEST(progressive_goes_before_interlaced)
{
    assert_choice("1920x1080i@60 1920x1080@60", "auto", "1920x1080@60");
    assert_choice("1920x1080i@60 720x480@59.94 1280x720@60", "auto", "1280x720@60");
    assert_choice("720x576i@50 720x480i@59.94", "auto", "720x480i@59.94");
}

TEST(near_60_goes_before_large)
{
    assert_choice("3840x2160@30 3840x2160@25 3840x2160@24 4096x2160@24 1920x1080@120 1920x1080@50 "
                  "1920x1080i@60 1920x1080@60 1920x1080@59.94 1280x720@60",
                  "auto", "1920x1080@60");
    assert_choice("1920x1080@144 1920x1080@59.94", "auto", "1920x1080@59.94");
    assert_choice("1920x1080@30 1280x720@50", "auto", "1280x720@50");
    assert_choice("1920x1080@24 1920x1080@144", "auto", "1920x1080@144");
}

TEST(native_is_kept_up_to_1920x1200)
{
    assert_choice("1366x768@59.79 1920x1080@60 1280x720@60", "auto", "1366x768@59.79");
    assert_choice("1920x1200@59.95 1920x1080@60", "auto", "1920x1200@59.95");
    assert_choice("1200x1920@60 640x480@60", "auto", "1200x1920@60");
    assert_choice("3840x2160@60 1920x1200@60 1920x1080@60", "auto", "1920x1080@60");

    assert_choice("3840x2160@60 2560x1440@60", "auto", "2560x1440@60");
}

TEST(the_setting_wins_only_if_it_is_offered)
{
    const char *offers = "1920x1080@60 1920x1080i@60 1280x720@59.94 1280x720@50 720x480@59.94 "
                         "720x480@60 3840x2160@30";
    assert_choice(offers, "3840x2160@30", "3840x2160@30");
    assert_choice(offers, "1920x1080i@60", "1920x1080i@60");
    assert_choice(offers, "1280x720@60", "1280x720@59.94");
    assert_choice(offers, "720x480@59.94", "720x480@59.94");
    assert_choice(offers, "1280x720@75", "1920x1080@60");
    assert_choice(offers, "800x600@60", "1920x1080@60");
}

TEST(with_nothing_offered_nothing_is_chosen)
{
    struct mode struck[2] = {0};
    assert_int_equal(choice_of_mode(struck, 2, struck[0], struck[0]), -1);
}

TEST(a_screen_that_is_plugged_in_goes_before_one_that_may_be_there)
{
    struct connector_facts connector = {.drivable = true};
    enum connector_rank unsure = choice_of_connector(connector);
    connector.connected = connector.built_in = true;
    enum connector_rank panel = choice_of_connector(connector);
    connector.built_in = false;
    assert_true(CONNECTOR_UNUSABLE < unsure && unsure < panel &&
                panel < choice_of_connector(connector));
    connector.drivable = false;
    assert_int_equal(choice_of_connector(connector), CONNECTOR_UNUSABLE);
}

static double microseconds(const struct timing *timing, int pixels)
{
    return 1000.0 * pixels / timing->clock_khz;
}

static void assert_within_limits(enum tube tube, int narrow, int lines, int line_hertz)
{
    struct timing timings[TUBE_MODES];
    int count = tube_timings(tube, (struct mode){narrow, lines, 60000, false}, timings);
    assert_true(count > 1);
    for (const struct timing *timing = timings; timing < timings + count; timing++) {
        int rate = timing->clock_khz * 1000 / timing->across.total;
        int sync = timing->across.sync_end - timing->across.sync_start;
        assert_in_range(rate, line_hertz - 5, line_hertz + 5);
        assert_in_range(rate * 1000 / timing->down.total, 59990, 60010);
        assert_in_range(10 * microseconds(timing, sync), 39, 50);
        assert_int_equal(timing->down.active, lines);
        assert_int_equal(timing->across.total % 8, 0);
        assert_true(tube_accepts(tube, rate, 60000));
    }
}

TEST(every_mode_for_a_tube_is_within_its_limits)
{
    assert_within_limits(TUBE_15KHZ, 320, 240, 15720);
    assert_within_limits(TUBE_15KHZ, 640, 240, 15720);
    assert_within_limits(TUBE_25KHZ, 512, 384, 24960);
    assert_false(tube_accepts(TUBE_15KHZ, 31469, 59940));
    assert_false(tube_accepts(TUBE_25KHZ, 15720, 60000));
    assert_false(tube_accepts(TUBE_15KHZ, 15720, 120000));
}

TEST(a_mode_for_a_tube_is_widened_to_the_lowest_pixel_clock)
{
    struct timing timings[TUBE_MODES];
    assert_int_equal(tube_timings(TUBE_15KHZ, (struct mode){0}, timings), 3);
    assert_int_equal(tube_mode(&timings[0]).width, 1280);
    assert_int_equal(tube_timings(TUBE_25KHZ, (struct mode){0}, timings), 3);
    assert_int_equal(tube_mode(&timings[0]).width, 1024);
}

TEST(the_panels_shape_counts_before_the_limit_on_pixels)
{
    assert_choice("2560x1440@60 1024x768@60 800x600@60", "auto", "2560x1440@60");
    assert_choice("2560x1080@60 1280x1024@60", "auto", "2560x1080@60");
    assert_choice("2560x1080@60 1680x1050@60 1920x1080@60", "auto", "2560x1080@60");
    assert_choice("2560x1440@60 1280x1024@60 1280x720@60", "auto", "1280x720@60");
    assert_choice("1280x800@75 1920x1200@60 1440x900@60 1024x768@60", "auto", "1440x900@60");
    assert_choice("2560x1440@60 1024x768@60 640x360@60", "auto", "2560x1440@60");
    assert_choice("3840x2160@60 2560x1440@60 1600x1200@60", "auto", "2560x1440@60");
}

TEST(a_ports_name_is_read_as_people_and_other_tools_write_it)
{
    static const char *const NAMES[][2] = {
        {"HDMI-A-2", "HDMI-A-2"},    {"hdmi 2", "HDMI-A-2"}, {"card1-HDMI-A-1", "HDMI-A-1"},
        {"DisplayPort-10", "DP-10"}, {"EDP1", "eDP-1"},      {"dpi_1", "DPI-1"},
        {"dvi-i-1", "DVI-I-1"}};
    static const char *const NO_NAMES[] = {
        "",      "auto", "HDMI",  "HDMI0",  "HDMI-A-100",
        "DVI-1", "2",    "card1", "VGA-1x", "card00000000000000000000000VGA-1x"};
    char name[PORT_NAME_BYTES];
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_true(port_parse(NAMES[i][0], name));
        assert_string_equal(name, NAMES[i][1]);
    }
    for (int i = 0; i < COUNT_OF(NO_NAMES); i++) {
        assert_false(port_parse(NO_NAMES[i], name));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mode_is_printed_as_it_is_written),
        cmocka_unit_test(other_spellings_give_the_same_mode),
        cmocka_unit_test(what_is_no_mode_is_refused),
        cmocka_unit_test(progressive_goes_before_interlaced),
        cmocka_unit_test(near_60_goes_before_large),
        cmocka_unit_test(native_is_kept_up_to_1920x1200),
        cmocka_unit_test(the_setting_wins_only_if_it_is_offered),
        cmocka_unit_test(with_nothing_offered_nothing_is_chosen),
        cmocka_unit_test(a_screen_that_is_plugged_in_goes_before_one_that_may_be_there),
        cmocka_unit_test(every_mode_for_a_tube_is_within_its_limits),
        cmocka_unit_test(a_mode_for_a_tube_is_widened_to_the_lowest_pixel_clock),
        cmocka_unit_test(the_panels_shape_counts_before_the_limit_on_pixels),
        cmocka_unit_test(a_ports_name_is_read_as_people_and_other_tools_write_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
