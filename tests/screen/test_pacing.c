#include "screen/rig.h"
#include "support/test.h"

#define SECONDS(count) (NS_PER_SECOND * (count))
#define MS(count) (NS_PER_MS * (count))

static struct rig settled(int64_t nominal_ns, int64_t period_ns)
{
    struct rig rig = rig_make(nominal_ns, period_ns, MS(1234));
    rig_run(&rig, SECONDS(10));
    return rig;
}

static void assert_keeps_time(struct rig *rig)
{
    struct tally tally = rig_run(rig, SECONDS(10));
    assert_in_range(tally.ticks, 599, 601);
    assert_in_range(tally.wakes, 1, 3 * 600);
}

TEST(ten_seconds_are_600_ticks_at_any_refresh_rate)
{
    static const double RATES[] = {1, 23.976, 30, 50, 56, 59, 60, 61, 75, 85, 120, 144, 360};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        struct rig rig = rig_make(HERTZ(RATES[i]), HERTZ(RATES[i]), 0);
        assert_keeps_time(&rig);
        for (int second = 0; second < 20; second++) {
            assert_in_range(rig_run(&rig, SECONDS(1)).ticks, 59, 61);
        }
        assert_int_equal(rig.pacer.missed, 0);
    }
}

TEST(every_refresh_or_every_tick_gets_a_frame)
{
    static const int RATES[] = {24, 30, 50, 75, 144};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        struct rig rig = settled(HERTZ(RATES[i]), HERTZ(RATES[i]));
        int expected = 10 * min_int(RATES[i], TICKS_PER_SECOND);
        assert_in_range(rig_run(&rig, SECONDS(10)).frames, expected - 1, expected + 1);
    }
}

TEST(flips_that_complete_at_once_neither_lock_nor_spin)
{
    for (int64_t cost_ns = 0; cost_ns < MS(15); cost_ns += 130000) {
        struct rig rig = rig_make(HERTZ(60), 0, 0);
        rig.cost_ns = cost_ns;
        assert_keeps_time(&rig);
        assert_keeps_time(&rig);
        assert_false(vblank_is_steady(&rig.pacer.vblank));
        assert_int_equal(rig.pacer.missed, 0);
    }
}

TEST(a_mode_that_lies_about_its_rate_does_not_set_the_speed)
{
    struct rig slower = settled(HERTZ(60), HERTZ(50));
    struct rig faster = settled(HERTZ(60), HERTZ(62));
    assert_keeps_time(&slower);
    assert_keeps_time(&faster);
}

TEST(ticks_go_on_with_no_screen)
{
    struct rig rig = rig_make(0, 0, 0);
    struct tally tally = rig_run(&rig, SECONDS(10));
    assert_int_equal(tally.ticks, 600);
    assert_int_equal(tally.wakes, 600);
    assert_int_equal(tally.frames, 0);
}

TEST(within_one_percent_of_60_every_flip_has_exactly_one_tick)
{
    static const double RATES[] = {59.5, 59.79, 59.94, 60, 60.05, 60.5};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        struct rig rig = settled(HERTZ(RATES[i]), HERTZ(RATES[i]));
        rig.jitter_ns = 100000;
        struct tally tally = rig_run(&rig, SECONDS(100));
        assert_int_equal(tally.uneven_frames, 0);
        assert_int_equal(tally.missed, 0);
        assert_in_range(tally.ticks, (int)(100 * RATES[i]) - 1, (int)(100 * RATES[i]) + 1);
    }
}

TEST(slow_frames_never_slow_the_game)
{
    for (int cost_ms = 5; cost_ms < 200; cost_ms += 7) {
        for (int at_once = 0; at_once < 2; at_once++) {
            struct rig rig = rig_make(HERTZ(60), at_once ? 0 : HERTZ(60), 0);
            rig.cost_ns = MS(cost_ms);
            int64_t ticks = rig_run(&rig, SECONDS(20)).ticks;
            int64_t due = rig.now_ns / TICK_NS;
            assert_in_range(ticks, due - 2 - rig.cost_ns / TICK_NS, due + 1);
        }
    }
}

TEST(catching_up_after_a_stall_is_bounded)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    struct tally tally = {0};
    rig.now_ns += DAY_NS;
    rig_wake(&rig, &tally);
    assert_int_equal(tally.ticks, TICKER_MOST_CATCH_UP);
    assert_keeps_time(&rig);
}

static int64_t mean_lag_ns(struct rig *rig)
{
    struct tally tally = rig_run(rig, SECONDS(5));
    return tally.lag_ns / tally.frames;
}

TEST(input_is_read_as_late_as_the_frame_time_allows)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    assert_in_range(mean_lag_ns(&rig), MS(3), MS(3) + MS(1) / 10);
    rig.cost_ns = MS(8);
    assert_int_equal(rig_run(&rig, SECONDS(1)).missed, 1);
    assert_in_range(mean_lag_ns(&rig), MS(10), MS(10) + MS(1) / 10);
    rig.pacer.early = true;
    assert_in_range(mean_lag_ns(&rig), MS(16), MS(17));
}

TEST(one_slow_frame_adds_lag_for_under_a_second)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    deadline_note_cost(&rig.pacer.deadline, MS(12));
    assert_int_equal(deadline_advance_ns(&rig.pacer.deadline), MS(14));
    rig_run(&rig, MS(750));
    assert_in_range(deadline_advance_ns(&rig.pacer.deadline), MS(3), MS(3) + MS(1) / 10);
}

TEST(it_backs_off_for_a_slow_gpu_and_recovers_afterwards)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    rig.unseen_ns = MS(7);
    assert_in_range(rig_run(&rig, SECONDS(1)).missed, 1, 3);
    assert_in_range(rig_run(&rig, SECONDS(600)).missed, 0, 9);
    assert_in_range(mean_lag_ns(&rig), MS(8), MS(10) + MS(1) / 10);
    rig.unseen_ns = 0;
    rig_run(&rig, SECONDS(130));
    assert_in_range(mean_lag_ns(&rig), MS(3), MS(3) + MS(1) / 10);
}

TEST(with_a_fence_a_slow_gpu_costs_one_frame)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    rig.has_fence = true;
    rig.unseen_ns = MS(7);
    assert_int_equal(rig_run(&rig, SECONDS(600)).missed, 1);
    assert_in_range(mean_lag_ns(&rig), MS(10), MS(10) + MS(1) / 10);
    rig.unseen_ns = 0;
    rig_run(&rig, SECONDS(1));
    assert_in_range(mean_lag_ns(&rig), MS(3), MS(3) + MS(1) / 10);
}

TEST(the_time_from_an_event_to_its_flip_is_measured)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    for (int i = 0; i < 1000; i++) {
        rig_run(&rig, MS(41));
        pacer_note_input(&rig.pacer, rig.now_ns);
    }
    assert_float_equal(rig.pacer.input_to_flip_ms.value, 3 + 16.7f / 2, 1);
    assert_float_equal(rig.pacer.frame_ms.value, 1, 0.01f);
}

TEST(lasting_misses_lower_the_quality_step_by_step_until_they_stop)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    rig.cost_ns = MS(20);
    rig_run(&rig, SECONDS(6));
    assert_int_equal(rig.pacer.governor.quality, QUALITY_NO_GLOW);
    rig_run(&rig, SECONDS(12));
    assert_int_equal(rig.pacer.governor.quality, QUALITY_HALF_RESOLUTION);
    rig.cost_ns = MS(1);
    rig_run(&rig, SECONDS(60));
    assert_int_equal(rig.pacer.governor.quality, QUALITY_HALF_RESOLUTION);
    rig_run(&rig, SECONDS(400));
    assert_int_equal(rig.pacer.governor.quality, QUALITY_FULL);
}

TEST(a_machine_on_the_edge_settles_rather_than_flaps)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    int changes = 0;
    for (int second = 0; second < 3600; second++) {
        enum quality_level before = rig.pacer.governor.quality;
        rig.cost_ns = before == QUALITY_FULL ? MS(18) : MS(10);
        rig_run(&rig, SECONDS(1));
        changes += rig.pacer.governor.quality != before;
    }
    assert_in_range(changes, 3, 15);
}

TEST(a_few_stalls_lower_nothing)
{
    struct rig rig = settled(HERTZ(60), HERTZ(60));
    for (int i = 0; i < 60; i++) {
        rig.now_ns += MS(100);
        rig_run(&rig, SECONDS(1));
        assert_int_equal(rig.pacer.governor.quality, QUALITY_FULL);
    }
}

TEST(the_clock_may_pass_any_power_of_two)
{
    const int64_t moments_ns[] = {MS(INT64_C(1) << 31), MS(INT64_C(1) << 32), 60 * DAY_NS,
                                  36500 * DAY_NS};
    for (int i = 0; i < COUNT_OF(moments_ns); i++) {
        struct rig rig = rig_make(HERTZ(60), HERTZ(60), moments_ns[i] - SECONDS(15));
        rig_run(&rig, SECONDS(10));
        struct tally tally = rig_run(&rig, SECONDS(10));
        assert_in_range(tally.ticks, 599, 601);
        assert_int_equal(tally.uneven_frames + tally.missed, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_seconds_are_600_ticks_at_any_refresh_rate),
        cmocka_unit_test(every_refresh_or_every_tick_gets_a_frame),
        cmocka_unit_test(flips_that_complete_at_once_neither_lock_nor_spin),
        cmocka_unit_test(a_mode_that_lies_about_its_rate_does_not_set_the_speed),
        cmocka_unit_test(ticks_go_on_with_no_screen),
        cmocka_unit_test(within_one_percent_of_60_every_flip_has_exactly_one_tick),
        cmocka_unit_test(slow_frames_never_slow_the_game),
        cmocka_unit_test(catching_up_after_a_stall_is_bounded),
        cmocka_unit_test(input_is_read_as_late_as_the_frame_time_allows),
        cmocka_unit_test(one_slow_frame_adds_lag_for_under_a_second),
        cmocka_unit_test(it_backs_off_for_a_slow_gpu_and_recovers_afterwards),
        cmocka_unit_test(with_a_fence_a_slow_gpu_costs_one_frame),
        cmocka_unit_test(the_time_from_an_event_to_its_flip_is_measured),
        cmocka_unit_test(lasting_misses_lower_the_quality_step_by_step_until_they_stop),
        cmocka_unit_test(a_machine_on_the_edge_settles_rather_than_flaps),
        cmocka_unit_test(a_few_stalls_lower_nothing),
        cmocka_unit_test(the_clock_may_pass_any_power_of_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
