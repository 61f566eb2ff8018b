/* Which device the sound comes out of. */
#include "platform/audio/rig.h"

#define PI_PORT0 "hdmi:CARD=vc4hdmi0,DEV=0"
#define PI_PORT1 "hdmi:CARD=vc4hdmi1,DEV=0"

TEST(with_no_card_it_says_so_and_takes_one_that_comes_late)
{
    rig_run(5000);
    assert_string_equal(rig.report.problem, "no sound card");
    assert_string_equal(rig.report.audio.device, "");
    assert_in_range(rig.steps, 1, 100);
    assert_plays_on(rig_fit(0, &USB_CARD), USB);
    assert_string_equal(rig.report.problem, "");
    assert_int_equal(fake.forgotten, 1);
}

TEST(the_cards_numbers_make_no_difference)
{
    for (int first = 0; first < 3; first++) {
        rig_fit(first, &PC_CARD);
        rig_fit((first + 1) % 3, &USB_CARD);
        fake.cards[(first + 1) % 3].id = "Second";
        assert_plays_on(rig_fit((first + 2) % 3, &USB_CARD), USB);
        memset(fake.cards, 0, sizeof fake.cards);
        rig_run(600);
    }
}

TEST(a_pc_prefers_a_plugged_jack_then_the_active_port_then_its_own_output)
{
    struct fake_device *devices = rig_fit(0, &PC_CARD);
    assert_plays_on(&devices[0], PC_ANALOG);
    devices[2].screen = true;
    assert_plays_on(&devices[2], "plughw:CARD=PCH,DEV=7");
    devices[2].screen = false;
    devices[1].screen = true;
    assert_plays_on(&devices[1], "plughw:CARD=PCH,DEV=3");
    fake.cards[0].plugged_jack = "Line Out Jack";
    assert_plays_on(&devices[0], PC_ANALOG);
    assert_string_equal(rig.report.problem, "");
}

TEST(things_that_are_no_speakers_do_not_take_the_sound)
{
    rig_fit(0, &(struct fake_card){"Loopback", "Loopback", "Loopback",
                                   .devices = {{.name = "Loopback PCM"}}});
    rig_fit(1, &(struct fake_card){"Camera", "Webcam", "USB-Audio", .devices = {{.name = NULL}}});
    rig_fit(2, &(struct fake_card){"Controller", "DualSense Wireless Controller", "USB-Audio",
                                   .devices = {{.name = "USB Audio"}}});
    assert_plays_on(rig_fit(3, &PC_CARD), PC_ANALOG);
}

TEST(a_pis_hdmi_is_retried_until_the_tv_is_on)
{
    struct fake_device *port = rig_fit(0, &PI_HDMI0);
    rig_run(60000);
    assert_string_equal(rig.report.problem,
                        "no sound from " PI_PORT0 ": no screen with speakers is on");
    assert_in_range(fake.tries, 25, 35);
    port->screen = true;
    rig_run(2000);
    assert_plays_on(port, PI_PORT0);
}

TEST(a_pi_follows_the_active_port_and_opens_no_other)
{
    static const char *const DARK[][3] = {{"status", "disconnected", "connected"},
                                          {"enabled", "disabled", "enabled"},
                                          {"dpms", "Off", "On"}};
    struct fake_device *first = rig_fit(1, &PI_HDMI0);
    struct fake_device *second = rig_fit(0, &PI_HDMI1);
    first->screen = second->screen = true;
    for (int i = 0; i < COUNT_OF(DARK); i++) {
        rig_set_connector(1, DARK[i][0], DARK[i][1]);
        assert_plays_on(second, PI_PORT1);
        assert_int_equal(first->opens, i);
        rig_set_connector(1, DARK[i][0], DARK[i][2]);
        assert_plays_on(first, PI_PORT0);
    }
}

TEST(a_pi_on_a_monitor_without_speakers_uses_its_jack_undisturbed)
{
    rig_fit(0, &PI_HDMI0);
    struct fake_device *jack = rig_fit(1, &PI_JACK);
    rig_run(10000);
    assert_plays_on(jack, "plughw:CARD=Headphones,DEV=0");
    assert_int_equal(jack->starts, 1);
    assert_string_equal(rig.report.problem, "");
}

TEST(a_new_mode_reopens_hdmi_and_nothing_else)
{
    struct fake_device *port = rig_fit(0, &PI_HDMI0);
    port->screen = true;
    rig_run(100);
    rig.request.screen_changes++;
    assert_plays_on(port, PI_PORT0);
    assert_int_equal(port->opens, 2);

    struct fake_device *usb = rig_fit(1, &USB_CARD);
    assert_plays_on(usb, USB);
    rig.request.screen_changes++;
    assert_plays_on(usb, USB);
    assert_int_equal(usb->opens, 1);
}

TEST(the_setting_overrides_the_choice_at_once)
{
    struct fake_device *analog = rig_fit(0, &PC_CARD);
    struct fake_device *usb = rig_fit(1, &USB_CARD);
    assert_plays_on(usb, USB);
    rig_set_device(PC_ANALOG);
    assert_plays_on(analog, PC_ANALOG);
    assert_int_equal(rig.report.audio.offered_count, 2);
    assert_string_equal(rig.report.audio.offered[0], USB);
    assert_string_equal(rig.report.audio.offered[1], PC_ANALOG);
    rig_set_device("auto");
    assert_plays_on(usb, USB);
}

TEST(the_setting_may_be_another_name_for_what_plays)
{
    struct fake_device *usb = rig_fit(0, &USB_CARD);
    assert_plays_on(usb, USB);
    rig_set_device("front:CARD=Device,DEV=0");
    assert_plays_on(usb, "front:CARD=Device,DEV=0");
    assert_int_equal(rig.report.audio.offered_count, 1);
}

TEST(a_set_device_that_is_missing_is_named_and_awaited)
{
    rig_set_device(USB);
    assert_plays_on(rig_fit(0, &PC_CARD), PC_ANALOG);
    assert_string_equal(rig.report.problem, "no sound from " USB ": it is not there");
    rig_run(10000);
    assert_plays_on(rig_fit(1, &USB_CARD), USB);
    assert_string_equal(rig.report.problem, "");
}

TEST(a_raw_name_for_a_pis_hdmi_is_refused_and_the_sound_still_plays)
{
    struct fake_device *port = rig_fit(0, &PI_HDMI0);
    port->screen = true;
    rig_set_device("hw:CARD=vc4hdmi0,DEV=0");
    assert_plays_on(port, PI_PORT0);
    int opens = port->opens;
    rig_run(20000);
    assert_int_equal(port->opens, opens);
    assert_non_null(strstr(rig.report.problem, "cannot play 48 kHz stereo"));
}

TEST(outputs_are_unmuted_at_0_db_and_inputs_left_alone)
{
    assert_plays_on(rig_fit(2, &PC_CARD), PC_ANALOG);
    const struct fake_control *controls = fake.cards[2].controls;
    assert_true(controls[0].on && controls[1].on && !controls[2].on);
    assert_int_equal(controls[0].level, 80);
    assert_int_equal(controls[1].level, 80);
    assert_int_equal(controls[2].level, 0);
}

TEST(an_owners_own_levels_are_kept_if_they_can_be_heard)
{
    rig.speaker.keeps_levels = true;
    assert_plays_on(rig_fit(0, &PC_CARD), PC_ANALOG);
    assert_int_equal(fake.cards[0].controls[0].level, 80);
    assert_int_equal(fake.cards[0].controls[1].level, 30);
}

TEST(a_screen_that_lists_no_audio_format_gives_way_to_the_jack)
{
    struct fake_device *hdmi = rig_fit(0, &PI_HDMI0);
    hdmi->has_eld = hdmi->screen = hdmi->no_formats = true;
    assert_plays_on(hdmi, PI_PORT0);
    assert_plays_on(rig_fit(1, &PI_JACK), "plughw:CARD=Headphones,DEV=0");
    assert_string_equal(rig.report.problem, "");
    hdmi->no_formats = false;
    assert_plays_on(hdmi, PI_PORT0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(with_no_card_it_says_so_and_takes_one_that_comes_late),
        RIG_TEST(the_cards_numbers_make_no_difference),
        RIG_TEST(a_pc_prefers_a_plugged_jack_then_the_active_port_then_its_own_output),
        RIG_TEST(things_that_are_no_speakers_do_not_take_the_sound),
        RIG_TEST(a_pis_hdmi_is_retried_until_the_tv_is_on),
        RIG_TEST(a_pi_follows_the_active_port_and_opens_no_other),
        RIG_TEST(a_pi_on_a_monitor_without_speakers_uses_its_jack_undisturbed),
        RIG_TEST(a_new_mode_reopens_hdmi_and_nothing_else),
        RIG_TEST(the_setting_overrides_the_choice_at_once),
        RIG_TEST(the_setting_may_be_another_name_for_what_plays),
        RIG_TEST(a_set_device_that_is_missing_is_named_and_awaited),
        RIG_TEST(a_raw_name_for_a_pis_hdmi_is_refused_and_the_sound_still_plays),
        RIG_TEST(outputs_are_unmuted_at_0_db_and_inputs_left_alone),
        RIG_TEST(an_owners_own_levels_are_kept_if_they_can_be_heard),
        RIG_TEST(a_screen_that_lists_no_audio_format_gives_way_to_the_jack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
