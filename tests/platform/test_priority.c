#include "support/test.h"

#include <pthread.h>
#include <sched.h>

#include "clock.h"
#include "priority.h"

static bool is_real_time(void)
{
    return (sched_getscheduler(0) & ~SCHED_RESET_ON_FORK) == SCHED_RR;
}

static int64_t used_ns(void)
{
    return clock_read_ns(CLOCK_THREAD_CPUTIME_ID);
}

static struct priority after_a_quiet_second(void)
{
    struct priority priority = {.rank = PRIORITY_LOOP};
    priority_keep(&priority, NS_PER_SECOND);
    assert_false(is_real_time());
    priority_keep(&priority, 2 * NS_PER_SECOND);
    if (!is_real_time()) {
        struct sched_param lowest = {.sched_priority = sched_get_priority_min(SCHED_RR)};
        assert_int_not_equal(sched_setscheduler(0, SCHED_RR, &lowest), 0);
        skip(); /* this system allows none */
    }
    return priority;
}

TEST(a_busy_second_takes_it_away_and_a_quiet_one_brings_it_back)
{
    struct priority priority = after_a_quiet_second();
    priority.used_ns -= NS_PER_SECOND * 8 / 10;
    priority_keep(&priority, 3 * NS_PER_SECOND);
    assert_false(is_real_time());
    priority_keep(&priority, 4 * NS_PER_SECOND);
    assert_true(is_real_time());
}

TEST(a_thread_that_never_sleeps_loses_it)
{
    after_a_quiet_second();
    for (int64_t end_ns = used_ns() + NS_PER_SECOND; is_real_time();) {
        assert_true(used_ns() < end_ns);
    }
}

static void *note_priority(void *real_time)
{
    *(bool *)real_time = is_real_time();
    return NULL;
}

TEST(a_new_thread_does_not_inherit_it)
{
    after_a_quiet_second();
    pthread_t thread;
    bool real_time = true;
    assert_int_equal(pthread_create(&thread, NULL, note_priority, &real_time), 0);
    pthread_join(thread, NULL);
    assert_false(real_time);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_second_takes_it_away_and_a_quiet_one_brings_it_back),
        cmocka_unit_test(a_thread_that_never_sleeps_loses_it),
        cmocka_unit_test(a_new_thread_does_not_inherit_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
