#include "sound/buffering.h"
#include "support/test.h"

#define MINUTE_NS (60 * NS_PER_SECOND)

TEST(rare_underruns_never_grow_the_buffer)
{
    struct buffering buffering = {0};
    for (int minute = 0; minute < 100; minute++) {
        buffering_underrun(&buffering, minute * MINUTE_NS);
    }
    assert_int_equal(buffering_ms(&buffering), 20);
    assert_false(buffering_shrink(&buffering, 1000 * MINUTE_NS));
}

TEST(a_busy_start_costs_latency_for_only_minutes)
{
    struct buffering buffering = {0};
    for (int i = 0; i < 10; i++) {
        buffering_underrun(&buffering, 0);
    }
    assert_int_equal(buffering_ms(&buffering), 200);
    for (int minute = 1; minute <= 5; minute++) {
        assert_true(buffering_shrink(&buffering, minute * MINUTE_NS));
    }
    assert_int_equal(buffering_ms(&buffering), 20);
}

TEST(a_machine_that_needs_more_is_tried_with_less_ever_more_rarely)
{
    struct buffering buffering = {0};
    int tries = 0;
    for (int minute = 0; minute < 24 * 60; minute++) {
        while (buffering_ms(&buffering) < 32) {
            buffering_underrun(&buffering, minute * MINUTE_NS);
        }
        tries += buffering_shrink(&buffering, minute * MINUTE_NS);
    }
    assert_int_equal(tries, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rare_underruns_never_grow_the_buffer),
        cmocka_unit_test(a_busy_start_costs_latency_for_only_minutes),
        cmocka_unit_test(a_machine_that_needs_more_is_tried_with_less_ever_more_rarely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
