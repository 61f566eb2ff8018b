/* Buffers, and devices that misbehave. */
#include <dirent.h>
#include <malloc.h>

#include "platform/audio/rig.h"
#include "sound/jingles.h"

static void starve(void)
{
    fake.now_ns += 2 * NS_PER_SECOND;
    rig_run(300);
}

TEST(one_stream_of_20_ms_runs_on_through_silence)
{
    struct fake_device *usb = rig_fit(0, &USB_CARD);
    rig.request.cues.music = NULL;
    rig_run(20000);
    assert_int_equal(usb->starts, 1);
    assert_int_equal(usb->loud_frames, 0);
    assert_in_range(usb->frames, 20 * SOUND_RATE, 20 * SOUND_RATE + 960);
    assert_float_equal(rig.report.audio.latency_ms, 20, 0);
    assert_int_equal(rig.report.audio.xruns, 0);
    assert_in_range(rig.steps, 3900, 4100);
}

TEST(odd_sizes_are_read_back_and_play_without_a_gap)
{
    static const struct {
        int period_frames, periods, buffer_frames;
    } SIZES[] = {{256, 0, 768}, {441, 0, 882},   {1024, 0, 2048},
                 {960, 1, 960}, {4096, 1, 4096}, {1024, 16, 16384}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        struct fake_device *usb = rig_fit(0, &USB_CARD);
        usb->period_frames = SIZES[i].period_frames;
        usb->periods = SIZES[i].periods;
        rig_run(3000);
        assert_float_equal(rig.report.audio.latency_ms, (float)SIZES[i].buffer_frames / 48, 0.01f);
        assert_true(usb->loud_frames > 2 * SOUND_RATE);
        assert_int_equal(rig.report.audio.xruns, 0);
        fake.cards[0].id = NULL;
        rig_run(600);
    }
}

TEST(the_buffer_grows_after_repeated_underruns_up_to_a_limit)
{
    struct fake_device *usb = rig_fit(0, &USB_CARD);
    rig_run(100);
    starve();
    assert_int_equal(rig.report.audio.xruns, 1);
    assert_float_equal(rig.report.audio.latency_ms, 20, 0);
    starve();
    assert_float_equal(rig.report.audio.latency_ms, 32, 0);
    for (int i = 0; i < 10; i++) {
        starve();
    }
    assert_int_equal(rig.report.audio.xruns, 12);
    assert_float_equal(rig.report.audio.latency_ms, 200, 0);
    assert_int_equal(usb->opens, 1);
}

TEST(the_buffer_shrinks_again_only_in_a_silence)
{
    rig_fit(0, &USB_CARD);
    rig_run(100);
    starve();
    starve();
    rig.speaker.buffering.last_event_ns -= 3600 * NS_PER_SECOND;
    rig_run(1000);
    assert_float_equal(rig.report.audio.latency_ms, 32, 0);
    rig.request.cues.music = NULL;
    rig_run(1000);
    assert_float_equal(rig.report.audio.latency_ms, 20, 0);
}

TEST(underruns_one_after_another_do_not_lose_the_device)
{
    struct fake_device *usb = rig_fit(0, &USB_CARD);
    rig_run(100);
    usb->write_error = -EPIPE;
    usb->failing_writes = 3;
    assert_plays_on(usb, USB);
    assert_int_equal(rig.report.audio.xruns, 3);
    assert_int_equal(usb->opens, 1);
}

TEST(a_suspended_stream_is_restarted)
{
    struct fake_device *usb = rig_fit(0, &USB_CARD);
    rig_run(100);
    usb->write_error = -ESTRPIPE;
    usb->failing_writes = 1;
    assert_plays_on(usb, USB);
    assert_int_equal(usb->opens, 1);
    assert_int_equal(usb->starts, 2);
}

TEST(an_unplugged_card_gives_way_to_the_next_and_takes_over_on_its_return)
{
    struct fake_device *analog = rig_fit(0, &PC_CARD);
    struct fake_device *usb = rig_fit(1, &USB_CARD);
    assert_plays_on(usb, USB);
    usb->write_error = -ENODEV;
    fake.cards[1].id = NULL;
    assert_plays_on(analog, PC_ANALOG);
    assert_plays_on(rig_fit(2, &USB_CARD), USB);
    assert_false(analog->open);
}

TEST(a_card_that_fails_for_ever_is_tried_ever_more_rarely)
{
    struct fake_device *usb = rig_fit(0, &USB_CARD);
    usb->write_error = -ENODEV;
    rig_run(600000);
    assert_in_range(usb->opens, 10, 20);
    assert_in_range(rig.steps, 1, 600 * 21);
    assert_string_equal(rig.report.problem, "no sound from " USB ": it is not there");
    usb->write_error = 0;
    rig_run(60000);
    assert_plays_on(usb, USB);
}

TEST(a_stream_that_stops_moving_is_reopened)
{
    struct fake_device *usb = rig_fit(0, &USB_CARD);
    rig_run(100);
    usb->stalled = true;
    rig_run(1150);
    assert_string_equal(rig.report.problem, "no sound from " USB ": it stopped playing");
    usb->stalled = false;
    assert_plays_on(usb, USB);
}

TEST(a_busy_card_is_named_and_awaited)
{
    struct fake_device *analog = rig_fit(0, &PC_CARD);
    struct fake_device *usb = rig_fit(1, &USB_CARD);
    usb->open_error = -EBUSY;
    rig_run(10000);
    assert_string_equal(rig.report.problem, "no sound from " USB ": another program has it");
    assert_int_equal(analog->opens, 1);
    usb->open_error = 0;
    rig_run(2000);
    assert_plays_on(usb, USB);
}

TEST(effects_from_before_a_card_came_are_not_played_late)
{
    rig.request.cues.music = NULL;
    rig_fit(0, &USB_CARD);
    cue_effect(&rig.request.cues, &JINGLE_TITLE, 0);
    rig_run(100);
    fake.cards[0].id = NULL;
    rig_run(600);
    cue_effect(&rig.request.cues, &JINGLE_COIN, 0);
    rig_run(100);
    struct fake_device *usb = rig_fit(1, &USB_CARD);
    rig_run(2000);
    assert_true(usb->frames > 0);
    assert_int_equal(usb->loud_frames, 0);
}

static int open_descriptors(void)
{
    DIR *folder = opendir("/proc/self/fd");
    int count = 0;
    while (folder && readdir(folder)) {
        count++;
    }
    return folder && closedir(folder) == 0 ? count : -1;
}

static void plug_and_unplug(int times)
{
    for (int i = 0; i < times; i++) {
        struct fake_device *usb = rig_fit(i % FAKE_CARDS, &USB_CARD);
        while (usb->frames == 0) {
            rig_run(20);
        }
        usb->write_error = i % 2 ? -ENODEV : 0;
        fake.cards[i % FAKE_CARDS].id = NULL;
        rig_run(600);
        assert_int_equal(fake.handles, 0);
    }
}

TEST(five_hundred_plug_cycles_leak_nothing)
{
    rig.request.cues.music = NULL;
    plug_and_unplug(20);
    int descriptors = open_descriptors();
    size_t bytes = mallinfo2().uordblks;
    plug_and_unplug(500);
    assert_in_range(mallinfo2().uordblks, 0, bytes + 2000);
    assert_int_equal(open_descriptors(), descriptors);
}

TEST(sixty_days_of_uptime_change_nothing)
{
    fake.now_ns = INT64_C(60) * 24 * 3600 * NS_PER_SECOND;
    assert_plays_on(rig_fit(0, &USB_CARD), USB);
    assert_int_equal(rig.report.audio.xruns, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(one_stream_of_20_ms_runs_on_through_silence),
        RIG_TEST(odd_sizes_are_read_back_and_play_without_a_gap),
        RIG_TEST(the_buffer_grows_after_repeated_underruns_up_to_a_limit),
        RIG_TEST(the_buffer_shrinks_again_only_in_a_silence),
        RIG_TEST(underruns_one_after_another_do_not_lose_the_device),
        RIG_TEST(a_suspended_stream_is_restarted),
        RIG_TEST(an_unplugged_card_gives_way_to_the_next_and_takes_over_on_its_return),
        RIG_TEST(a_card_that_fails_for_ever_is_tried_ever_more_rarely),
        RIG_TEST(a_stream_that_stops_moving_is_reopened),
        RIG_TEST(a_busy_card_is_named_and_awaited),
        RIG_TEST(effects_from_before_a_card_came_are_not_played_late),
        RIG_TEST(five_hundred_plug_cycles_leak_nothing),
        RIG_TEST(sixty_days_of_uptime_change_nothing),
        RIG_TEST(a_suspended_stream_is_restarted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
