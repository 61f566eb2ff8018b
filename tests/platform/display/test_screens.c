/* Screens that answer late, wrongly or not at all, and cabinets that have two. */
#include <string.h>

#include "display/report.h"
#include "rig.h"
#include "script/parse.h"

#define NO_EDID_MODES "400x300@60"

static void connect_without_edid(struct fake_port *port)
{
    rig_connect(port, NO_EDID_MODES);
    port->real.has_edid = false;
    port->real.modes[0].type = 0;
}

/* As a Pi 4 lists a 1366x768 panel: without that mode, none preferred, the largest first. */
static void assert_choice_without_native(const char *modes, const char *expected)
{
    struct fake_card *card = rig_add_card(0, modes);
    struct fake_screen *screen = &card->ports[0].real;
    memmove(screen->modes, screen->modes + 1, --screen->mode_count * sizeof *screen->modes);
    rig_run(50);
    assert_active(card, 0, expected);
    rig_stop();
    rig_remove_card(0);
}

TEST(a_panel_whose_own_mode_is_dropped_gets_one_of_its_shape)
{
    assert_choice_without_native("1366x768@60 1280x1024@60 1280x720@60 1024x768@60", "1280x720@60");
    assert_choice_without_native("1366x768@60 1920x1080@60 1360x768@60 1280x720@60", "1360x768@60");
    assert_choice_without_native("1366x768@60 1920x1080@60 1024x768@60", "1920x1080@60");
    assert_choice_without_native("1366x768@60 1280x1024@60 1024x768@60", "1024x768@60");
}

TEST(an_edid_that_could_not_be_read_is_asked_for_again)
{
    struct fake_card *card = rig_add_card(0, NULL);
    connect_without_edid(&card->ports[0]);
    rig_run(5000);
    assert_showing(card, 0, NO_EDID_MODES);
    rig_connect(&card->ports[0], SMALL);
    rig_run(2500);
    assert_showing(card, 0, SMALL);
    int probes = card->probes;
    rig_run(20000);
    assert_int_equal(card->probes, probes);
}

TEST(a_screen_that_has_no_edid_is_soon_left_in_peace)
{
    static const int RETRIES[FAKE_PORTS] = {8, 3};
    for (int port = 0; port < FAKE_PORTS; port++) {
        struct fake_card *card = rig_add_card(0, NULL);
        connect_without_edid(&card->ports[port]);
        for (int step = 0; step < 200; step++) {
            rig_run(40);
            fake.now_ns += 5 * NS_PER_SECOND;
        }
        assert_int_equal(card->probes, FAKE_PORTS * (1 + RETRIES[port]));
        assert_int_equal(card->modesets, 1);
        rig_stop();
        rig_remove_card(0);
    }
}

TEST(a_screen_that_stops_giving_its_edid_keeps_its_mode)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(100);
    connect_without_edid(&card->ports[0]);
    card->ports[0].in_sync = fake.uevent = true;
    rig_run(5000);
    assert_showing(card, 0, SMALL);
    assert_int_equal(card->probes, 2 * FAKE_PORTS);
}

static void set_hotplug(struct fake_port *port, const char *modes, bool uevent)
{
    rig_connect(port, modes);
    rig_notice(port);
    port->in_sync = true;
    fake.uevent = uevent;
}

TEST(a_hotplug_blip_neither_ends_the_signal_nor_moves_it_to_another_screen)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_connect(&card->ports[1], "400x300@60");
    rig_run(100);
    for (int blip = 0; blip < 6; blip++) {
        set_hotplug(&card->ports[0], NULL, blip % 2);
        rig_run(100 + 350 * blip);
        assert_showing(card, 0, SMALL);
        set_hotplug(&card->ports[0], SMALL, blip % 3);
        rig_run(1500);
    }
    assert_int_equal(card->modesets, 1);
    assert_int_equal(rig.host.machine->display.missed, 0);
    set_hotplug(&card->ports[0], NULL, true);
    rig_run(3100);
    assert_showing(card, 1, "400x300@60");
}

TEST(the_report_has_each_connector_as_lines_of_a_script_and_disturbs_nothing)
{
    char text[1024] = "", problem[MESSAGE_BYTES];
    static struct script_command command;
    rig_add_card(0, NULL)->no_kms = true;
    struct fake_card *card = rig_add_card(1, SMALL " 720x480i@60 640x480@60 400x300@50");
    card->ports[0].real.modes[2].vdisplay = MODE_LEAST_PIXELS - 1;
    rig_run(100);
    FILE *out = fmemopen(text, sizeof text, "w");
    display_report(out, fake.folder);
    fclose(out);
    assert_int_equal(card->probes, FAKE_PORTS);
    assert_showing(card, 0, SMALL);
    assert_non_null(strstr(text, "# HDMI-A-1 of card1: connected\n# edid 00ffffffffffff00"));
    assert_non_null(strstr(
        text, "\nmonitor 320x240@60 720x480i@60 400x300@50\n# VGA-1 of card1: disconnected\n"));
    int lines = 0;
    for (char *line = strtok(text, "\n"); line != NULL; line = strtok(NULL, "\n"), lines++) {
        assert_true(script_parse(line, &command, problem));
    }
    assert_int_equal(lines, 3 + FAKE_EDID_BYTES / 32);
}

TEST(the_named_port_gets_the_game_and_the_marquee_does_not)
{
    struct fake_card *card = rig_add_card(0, "400x300@60");
    card->ports[1].type = DRM_MODE_CONNECTOR_HDMIA;
    rig_connect(&card->ports[1], SMALL);
    rig_run(100);
    assert_showing(card, 0, "400x300@60");
    assert_int_equal(rig.host.machine->display.port_count, 2);
    assert_string_equal(rig.host.machine->display.ports[1], "HDMI-A-2");
    rig_set(SETTING_PORT, "hdmi-a-2");
    rig_run(100);
    assert_showing(card, 1, SMALL);
    int modesets = card->modesets;
    set_hotplug(&card->ports[1], NULL, true);
    rig_run(10000);
    assert_showing(card, 1, SMALL);
    assert_int_equal(card->modesets, modesets);
    rig_set(SETTING_PORT, "auto");
    rig_run(100);
    assert_showing(card, 0, "400x300@60");
}

TEST(the_named_port_is_driven_though_it_detects_nothing)
{
    rig_add_card(0, SMALL)->ports[1].type = DRM_MODE_CONNECTOR_DVID;
    struct fake_card *card = rig_add_card(1, NULL);
    rig_set(SETTING_PORT, "VGA-1");
    rig_run(50);
    assert_showing(card, 1, "1024x768@60");
    rig_set(SETTING_MODE, "640x480@60");
    rig_run(50);
    assert_showing(card, 1, "640x480@59.94");
    set_hotplug(&card->ports[1], "400x300@60", false);
    rig_run(1100);
    assert_showing(card, 1, "400x300@60");
}

TEST(a_named_port_with_a_tube_gets_only_the_tubes_modes)
{
    struct fake_card *card = rig_add_card(0, NULL);
    rig_connect(&card->ports[1], SMALL);
    rig_set(SETTING_PORT, "HDMI-A-1");
    rig_set(SETTING_MONITOR, "15khz");
    rig_run(100);
    assert_showing(card, 0, "1280x240@60");
    assert_in_range(card->fastest_line_hertz, 15700, 15740);
}

TEST(a_named_port_that_is_not_there_is_reported_and_another_used)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_set(SETTING_PORT, "DP-3");
    rig_run(100);
    assert_int_equal(rig.host.machine->display.mode.width, 320);
    assert_non_null(strstr(rig_problem(), "display.port is DP-3"));
    rig_set(SETTING_PORT, "auto");
    rig_run(100);
    assert_showing(card, 0, SMALL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_panel_whose_own_mode_is_dropped_gets_one_of_its_shape),
        RIG_TEST(an_edid_that_could_not_be_read_is_asked_for_again),
        RIG_TEST(a_screen_that_has_no_edid_is_soon_left_in_peace),
        RIG_TEST(a_screen_that_stops_giving_its_edid_keeps_its_mode),
        RIG_TEST(a_hotplug_blip_neither_ends_the_signal_nor_moves_it_to_another_screen),
        RIG_TEST(the_report_has_each_connector_as_lines_of_a_script_and_disturbs_nothing),
        RIG_TEST(the_named_port_gets_the_game_and_the_marquee_does_not),
        RIG_TEST(the_named_port_is_driven_though_it_detects_nothing),
        RIG_TEST(a_named_port_with_a_tube_gets_only_the_tubes_modes),
        RIG_TEST(a_named_port_that_is_not_there_is_reported_and_another_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
