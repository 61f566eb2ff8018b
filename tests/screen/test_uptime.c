#include "screen/rig.h"
#include "support/test.h"

#define DAYS 60
#define TICKS_A_DAY (TICKS_OF_SECONDS(60) * 60 * 24)

static void run_for_sixty_days(int64_t period_ns)
{
    struct rig rig = rig_make(HERTZ(60), period_ns, 0);
    int64_t ticks = 0;
    for (int day = 0; day < DAYS; day++) {
        struct tally tally = rig_run(&rig, DAY_NS);
        assert_in_range(tally.ticks, TICKS_A_DAY - 1, TICKS_A_DAY + 1);
        assert_in_range(tally.uneven_frames, 0, day == 0);
        assert_int_equal(tally.missed, 0);
        ticks += tally.ticks;
    }
    assert_in_range(rig.pacer.flips, ticks - 2, ticks);
    assert_int_equal(rig.pacer.governor.quality, QUALITY_FULL);
}

TEST(the_sixtieth_day_on_a_screen_is_like_the_first)
{
    run_for_sixty_days(HERTZ(60));
}

TEST(the_sixtieth_day_by_the_clock_is_like_the_first)
{
    run_for_sixty_days(0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sixtieth_day_on_a_screen_is_like_the_first),
        cmocka_unit_test(the_sixtieth_day_by_the_clock_is_like_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
