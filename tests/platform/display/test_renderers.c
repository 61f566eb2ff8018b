/* Which renderer draws, at what size, and what follows a failure of the GPU. */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rig.h"

#define LARGE "1280x720@60"

static struct fake_card *add_card_with_gpu(const char *modes)
{
    struct fake_card *card = rig_add_card(0, modes);
    card->has_gpu = true;
    return card;
}

static void assert_renderer(const char *name, const char *problem)
{
    const char *line = rig.host.machine->problems[PROBLEM_RENDERER];
    assert_string_equal(rig.host.machine->display.renderer, name);
    assert_int_equal(fake.gpu.alive, strcmp(name, "gpu") == 0);
    assert_true(problem != NULL ? strstr(line, problem) != NULL : *line == '\0');
}

TEST(auto_takes_a_real_gpu_with_one_modeset)
{
    struct fake_card *card = add_card_with_gpu(SMALL);
    card->refused_flip = 20;
    rig_run(1000);
    assert_renderer("gpu", NULL);
    assert_active(card, 0, SMALL);
    assert_in_range(fake.gpu.frames, 60, 62);
    assert_int_equal(card->modesets, 1);
}

TEST(the_gpu_is_started_once_for_all_modes)
{
    struct fake_card *card = add_card_with_gpu(SMALL);
    rig_run(100);
    rig_connect(&card->ports[0], "400x300@60");
    fake.uevent = true;
    rig_run(100);
    assert_renderer("gpu", NULL);
    assert_active(card, 0, "400x300@60");
    assert_int_equal(fake.gpu.starts, 1);
}

TEST(the_controls_are_read_early_enough_for_a_slow_gpu)
{
    add_card_with_gpu(SMALL);
    fake.gpu.frame_ns = 9 * NS_PER_MS;
    rig_run(3000);
    assert_in_range(deadline_advance_ns(&rig.host.pacer.deadline), 9 * NS_PER_MS, 13 * NS_PER_MS);
}

TEST(a_software_gpu_is_used_only_when_asked_for)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(100);
    assert_renderer("cpu", NULL);
    rig_set(SETTING_RENDERER, "gpu");
    rig_run(100);
    assert_renderer("gpu", NULL);
    rig_set(SETTING_RENDERER, "cpu");
    rig_run(100);
    assert_renderer("cpu", NULL);
    assert_showing(card, 0, SMALL);
    assert_int_equal(card->modesets, 1);
}

TEST(a_gpu_that_cannot_start_leaves_the_cpu_drawing)
{
    struct fake_card *card = add_card_with_gpu(SMALL);
    fake.gpu.fails_to_start = true;
    rig_run(100);
    assert_renderer("cpu", "out of order");
    assert_showing(card, 0, SMALL);
    rig_set(SETTING_RENDERER, "cpu");
    rig_run(100);
    assert_renderer("cpu", NULL);
}

TEST(a_gpu_that_fails_later_is_not_tried_again)
{
    struct fake_card *card = add_card_with_gpu(SMALL);
    rig_run(100);
    fake.gpu.fails_to_draw = true;
    rig_run(50);
    assert_showing(card, 0, SMALL);
    assert_int_equal(card->modesets, 1);
    fake.gpu.fails_to_draw = false;
    rig_connect(&card->ports[0], "400x300@60");
    fake.uevent = true;
    rig_run(100);
    assert_renderer("cpu", "GPU renderer failed");
}

TEST(a_gpu_whose_buffers_stay_refused_is_given_up)
{
    struct fake_card *card = add_card_with_gpu(SMALL);
    card->flip_error = EINVAL;
    rig_run(2000);
    assert_renderer("cpu", "could not be drawn or shown");
}

TEST(a_card_that_comes_back_gets_its_gpu_again)
{
    add_card_with_gpu(SMALL);
    rig_run(100);
    rig_remove_card(0);
    rig_run(100);
    add_card_with_gpu(SMALL);
    rig_run(1100);
    assert_renderer("gpu", NULL);
}

static uint64_t width_shown(const struct fake_card *card)
{
    return card->state.planes[1][PROP_SRC_W] >> 16;
}

TEST(the_lowest_quality_halves_the_resolution_and_keeps_the_signal)
{
    struct fake_card *card = add_card_with_gpu(LARGE);
    card->can_scale = true;
    rig.cost_ns = 20 * NS_PER_MS;
    rig_run(20000);
    assert_int_equal(width_shown(card), 640);
    assert_in_range(rig.ticks, 1198, 1202);
    rig.host.pacer.governor.quality = QUALITY_NO_FLASHES;
    rig_run(100);
    assert_int_equal(width_shown(card), 1280);
    assert_renderer("gpu", NULL);
    assert_active(card, 0, LARGE);
    assert_int_equal(card->modesets, 1);
}

TEST(a_card_that_cannot_scale_keeps_its_resolution)
{
    struct fake_card *card = rig_add_card(0, LARGE);
    rig_run(50);
    rig.host.pacer.governor.quality = QUALITY_HALF_RESOLUTION;
    rig_run(100);
    assert_int_equal(width_shown(card), 1280);
    assert_showing(card, 0, LARGE);
    assert_int_equal(card->modesets, 1);
}

TEST(the_benchmark_measures_this_screen_while_the_cabinet_goes_on)
{
    struct machine_job *job = &rig.host.machine->job;
    add_card_with_gpu(SMALL);
    rig_set(SETTING_ROTATE, "180");
    rig_run(50);
    rig.host.live = true;
    job->running = JOB_BENCH;
    for (int tries = 0; job->running == JOB_BENCH && tries < 10000; tries++) {
        rig_run(20);
        usleep(1000);
    }
    assert_true(job->succeeded);
    assert_string_equal(job->outcome, "320x240 turned by 180 on the GPU");
}

TEST(a_gpu_that_appears_after_the_screen_is_taken_up_with_no_new_modeset)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_run(2000);
    assert_renderer("cpu", NULL);
    card->has_gpu = fake.uevent = true;
    rig_run(100);
    assert_renderer("gpu", NULL);
    assert_active(card, 0, SMALL);
    assert_int_equal(card->modesets, 1);
}

TEST(so_is_one_that_was_asked_for_before_it_was_there)
{
    struct fake_card *card = rig_add_card(0, SMALL);
    rig_set(SETTING_RENDERER, "gpu");
    fake.gpu.fails_to_start = true;
    rig_run(100);
    fake.gpu.fails_to_start = false;
    card->has_gpu = fake.uevent = true;
    rig_run(100);
    assert_renderer("gpu", NULL);
}

/* Only files outlast the child, as they would a crash. */
static void run_and_be_killed(void)
{
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        rig_run(100);
        raise(SIGKILL);
    }
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
}

TEST(after_a_crash_on_the_gpu_the_cpu_draws_until_the_setting_changes)
{
    struct fake_card *card = add_card_with_gpu(SMALL);
    rig_set(SETTING_RENDERER, "gpu");
    run_and_be_killed();
    for (int run = 0; run < 2; run++) {
        rig_stop();
        rig_run(100);
        assert_renderer("cpu", "crashed");
        assert_showing(card, 0, SMALL);
    }
    rig_set(SETTING_RENDERER, "auto");
    rig_run(100);
    assert_renderer("gpu", NULL);
}

TEST(neither_a_clean_exit_nor_a_crash_on_the_cpu_counts_against_the_gpu)
{
    add_card_with_gpu(SMALL);
    rig_run(100);
    rig_stop();
    rig_set(SETTING_RENDERER, "cpu");
    run_and_be_killed();
    rig_set(SETTING_RENDERER, "auto");
    rig_run(100);
    assert_renderer("gpu", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(auto_takes_a_real_gpu_with_one_modeset),
        RIG_TEST(the_gpu_is_started_once_for_all_modes),
        RIG_TEST(the_controls_are_read_early_enough_for_a_slow_gpu),
        RIG_TEST(a_software_gpu_is_used_only_when_asked_for),
        RIG_TEST(a_gpu_that_cannot_start_leaves_the_cpu_drawing),
        RIG_TEST(a_gpu_that_fails_later_is_not_tried_again),
        RIG_TEST(a_gpu_whose_buffers_stay_refused_is_given_up),
        RIG_TEST(a_card_that_comes_back_gets_its_gpu_again),
        RIG_TEST(the_lowest_quality_halves_the_resolution_and_keeps_the_signal),
        RIG_TEST(a_card_that_cannot_scale_keeps_its_resolution),
        RIG_TEST(the_benchmark_measures_this_screen_while_the_cabinet_goes_on),
        RIG_TEST(a_gpu_that_appears_after_the_screen_is_taken_up_with_no_new_modeset),
        RIG_TEST(so_is_one_that_was_asked_for_before_it_was_there),
        RIG_TEST(after_a_crash_on_the_gpu_the_cpu_draws_until_the_setting_changes),
        RIG_TEST(neither_a_clean_exit_nor_a_crash_on_the_cpu_counts_against_the_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
