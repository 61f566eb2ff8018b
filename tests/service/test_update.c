/* The pages that update and move the image, and a new system's trial. */
#include "controls/rig.h"
#include "support/lettering.h"
#include "support/operator.h"

static const struct offer NEWER = {"1a", "0.3.0 2027-06-01 12:00:00", "upright-x86.raucb", false};
static const struct offer OLDER = {"2b", "0.1.0 2026-06-01 12:00:00", "upright-x86.raucb", true};
static const struct offer DISK = {"sda", "500 GB WDC WD5000AAKX-00ERMA0 WWWWWWWWWW",
                                  "System Reserved ntfs, Windows ntfs, Holiday photos exfat, "
                                  "Recovery END",
                                  false};

static struct app *on_the_image(void)
{
    struct app *app = visit_new();
    struct device keyboard;
    assert_true(device_parse(KEYBOARD, &keyboard, (char[DEVICE_PROBLEM_BYTES]){0}));
    assert_true(controls_plug(app->core.controls, "keyboard", &keyboard));
    app->core.machine.system =
        (struct machine_system){"a", "0.2.0 2027-01-01 12:00:00", false, true};
    visit_set(app, SETTING_FREE_PLAY, "no");
    visit_set(app, SETTING_COIN_INPUTS, "standard");
    return app;
}

static void finish_job(struct app *app, enum job job, bool succeeded)
{
    assert_int_equal(app->core.machine.job.running, job);
    app->core.machine.job.running = JOB_NONE;
    app->core.machine.job.succeeded = succeeded;
    visit_wait(app, 1);
}

/* It stands at the question about the second of two things that were found. */
static struct app *asked_about(const char *row, enum job search, const struct offer *offer)
{
    struct app *app = on_the_image();
    struct machine_job *job = &app->core.machine.job;
    visit_tap(app, CONTROL_TEST);
    operator_choose(app, "UPDATE");
    operator_choose(app, row);
    job->offers[0] = (struct offer){"0", "another", "thing", false};
    job->offers[1] = *offer;
    job->offer_count = 2;
    finish_job(app, search, true);
    operator_choose(app, offer->name);
    return app;
}

static void assert_asks_twice(struct app *app, const char *first, const char *second, enum job job)
{
    const char *const questions[] = {first, second};
    for (int i = 0; i < COUNT_OF(questions); i++) {
        for (int size = 0; size < SCREEN_SIZES; size++) {
            visit_monitor(app, SCREEN_SIZE[size].width, SCREEN_SIZE[size].height);
            lettering_check(app);
            assert_true(visit_reads(app, questions[i]));
        }
        assert_int_equal(app->core.machine.job.running, JOB_NONE);
        operator_agree(app);
    }
    assert_int_equal(app->core.machine.job.running, job);
    assert_int_equal(app->core.machine.job.chosen, 1);
    app_destroy(app);
}

TEST(only_the_image_has_the_page_and_only_a_pc_on_usb_can_move)
{
    struct app *app = on_the_image();
    app->core.machine.system.movable = false;
    visit_tap(app, CONTROL_TEST);
    int rows = operator_rows(app)->count;
    operator_choose(app, "UPDATE");
    assert_int_equal(operator_rows(app)->count, 1);
    visit_tap(app, P1(B));
    app->core.machine.system = (struct machine_system){0};
    assert_int_equal(operator_rows(app)->count, rows - 1);
    app_destroy(app);
}

TEST(an_update_asks_once_and_shows_its_progress_with_the_slot_closed)
{
    struct app *app = asked_about("LOOK", JOB_FIND_UPDATE, &NEWER);
    assert_true(visit_reads(app, "0.3.0") && app->core.outputs.accept_coins);
    operator_agree(app);
    app->core.machine.job.percent = 47;
    assert_true(visit_reads(app, "47%") && !app->core.outputs.accept_coins);
    finish_job(app, JOB_UPDATE, false);
    assert_true(visit_reads(app, "NOT DONE") && app->core.outputs.accept_coins);
    app_destroy(app);
}

TEST(an_older_release_asks_again)
{
    assert_asks_twice(asked_about("LOOK", JOB_FIND_UPDATE, &OLDER), "0.1.0", "OLDER", JOB_UPDATE);
}

TEST(erasing_a_disk_asks_twice_and_says_what_is_on_it)
{
    assert_asks_twice(asked_about("MOVE", JOB_FIND_DISKS, &DISK), "END", "END", JOB_MOVE);
}

static struct app *on_trial(void)
{
    struct app *app = on_the_image();
    app->core.machine.system.on_trial = true;
    app->core.records.money.credits = 2;
    return app;
}

TEST(a_trial_offers_nothing_until_the_system_is_kept)
{
    struct app *app = on_trial();
    visit_tap(app, P1(START));
    visit_tap(app, CONTROL_TEST);
    for (int size = 0; size < SCREEN_SIZES; size++) {
        visit_monitor(app, SCREEN_SIZE[size].width, SCREEN_SIZE[size].height);
        lettering_check(app);
    }
    visit_wait(app, TICKS_OF_SECONDS(60) - 1 - (int)app->core.tick);
    assert_int_equal(app->core.machine.job.running, JOB_NONE);
    visit_wait(app, 1);
    finish_job(app, JOB_KEEP_UPDATE, false);
    visit_wait(app, TICKS_OF_SECONDS(60));
    assert_screen(app, "trial");
    assert_false(app->core.outputs.accept_coins);

    finish_job(app, JOB_KEEP_UPDATE, true);
    visit_wait(app, 1);
    assert_screen(app, "attract");
    assert_true(app->core.outputs.accept_coins);
    assert_int_equal(app->core.records.money.credits, 2);
    app_destroy(app);
}

static void assert_never_kept(struct app *app, const char *text)
{
    visit_wait(app, TICKS_OF_SECONDS(70));
    assert_int_equal(app->core.machine.job.running, JOB_NONE);
    assert_true(visit_reads(app, text));
    app_destroy(app);
}

TEST(a_system_with_no_storage_control_or_picture_is_not_kept)
{
    struct app *app = on_trial();
    app->core.machine.storage.writable = false;
    assert_never_kept(app, "cannot save");
    app = on_trial();
    controls_unplug(app->core.controls, "keyboard");
    assert_never_kept(app, "Plug in");
    app = on_trial();
    visit_monitor(app, 0, 0);
    assert_never_kept(app, "CHECKING");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_image_has_the_page_and_only_a_pc_on_usb_can_move),
        cmocka_unit_test(an_update_asks_once_and_shows_its_progress_with_the_slot_closed),
        cmocka_unit_test(an_older_release_asks_again),
        cmocka_unit_test(erasing_a_disk_asks_twice_and_says_what_is_on_it),
        cmocka_unit_test(a_trial_offers_nothing_until_the_system_is_kept),
        cmocka_unit_test(a_system_with_no_storage_control_or_picture_is_not_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
