/* Backup, restore, restart and power off, against a thread that answers as the image's units do. */
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "rig.h"

static struct {
    pthread_t thread;
    atomic_bool running, deaf;
    const char *_Atomic answer;
    char served[200], contents[32];
} units;

static struct path request_of(const char *name)
{
    return path_of("%s/requests/%s", rig.run.text, name);
}

static void serve(const char *name)
{
    if (!units.deaf && file_exists(request_of(name).text)) {
        file_read_line(request_of(name).text, units.contents, sizeof units.contents);
        size_t length = strlen(units.served);
        snprintf(units.served + length, sizeof units.served - length, "%s ", name);
        rig_write(path_of("%s/answers/%s", rig.run.text, name).text, units.answer);
        unlink(request_of(name).text);
    }
}

static void *run_units(void *unused)
{
    for (; units.running; usleep(1000)) {
        serve("usb-mount");
        serve("usb-unmount");
        serve("restart");
        serve("set-clock");
        serve("power-off");
    }
    return unused;
}

static int set_up(void **fixture)
{
    rig_set_up(fixture);
    const char *folders[] = {"requests", "answers", "usb"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        assert_true(folder_make(path_of("%s/%s", rig.run.text, folders[i]).text));
    }
    units.served[0] = '\0';
    units.answer = "ok\n";
    units.deaf = false;
    units.running = true;
    return pthread_create(&units.thread, NULL, run_units, NULL);
}

static int tear_down(void **fixture)
{
    units.running = false;
    pthread_join(units.thread, NULL);
    return rig_tear_down(fixture);
}

#define JOB_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static bool job_is_over(void)
{
    return rig.app.core.machine.job.running == JOB_NONE;
}

static void expect_job(enum job job, bool succeeds, const char *words)
{
    rig.app.core.machine.job.running = job;
    rig_tick_until(job_is_over);
    assert_contains(rig.app.core.machine.job.outcome, words);
    assert_int_equal(rig.app.core.machine.job.succeeded, succeeds);
}

/* Lists the stick, and does the job with the index-th cabinet on it. */
static void expect_with_backup(enum job job, int index, bool succeeds, const char *words)
{
    expect_job(JOB_LIST_BACKUPS, true, "");
    rig.app.core.machine.job.chosen = index;
    expect_job(job, succeeds, words);
}

static struct path on_stick(const char *name)
{
    return path_of("%s/usb/%s", rig.run.text, name);
}

static void back_up_a_paid_cabinet(void)
{
    rig_start_live();
    rig_furnish();
    expect_job(JOB_BACKUP, true, "upright-backup-0001");
}

static void move_to_a_blank_cabinet(void)
{
    rig_stop();
    rig_remove(rig.folder.text);
    rig_start_live();
}

TEST(a_blank_cabinet_gets_everything_but_the_credits)
{
    back_up_a_paid_cabinet();
    assert_string_equal(units.served, "usb-mount usb-unmount ");
    struct records expected = rig.app.core.records;
    records_clear_money(&expected);
    move_to_a_blank_cabinet();
    expect_with_backup(JOB_RESTORE, 0, true, "Restored upright-backup-0001");
    assert_true(rig_is_saved());
    assert_memory_equal(&rig.app.core.records.audits, &expected.audits, sizeof expected.audits);
    rig_restart();
    rig_assert_furnished();
    assert_string_equal(rig.app.core.records.id, expected.id);
    assert_int_equal(rig.app.core.records.money.credits, 0);
}

TEST(restore_keeps_the_old_records_the_money_and_the_lifetime_audits)
{
    back_up_a_paid_cabinet();
    rig_spend_credit();
    rig_insert_coin();
    rig_insert_coin();
    uint64_t later = rig_score("NEW", 900);
    expect_with_backup(JOB_RESTORE, 0, true, "Restored");
    rig_assert_furnished();
    assert_int_equal(rig_replay_ticks(later), -1);
    assert_int_equal(rig.app.core.records.money.credits, 4);
    assert_int_equal(rig_lifetime(AUDIT_COINS), 5);
    assert_int_equal(rig_lifetime(AUDIT_CREDITS_CLEARED), 0);
    static struct contents before;
    folder_load(rig_file("before-restore-1").text, &before);
    assert_non_null(scores_find(&before.state.records.scores, later));
    assert_true(replays_fetch(NULL, rig_file("before-restore-1").text, later, &rig.app.delivery));
}

static void edit_backup(const char *from, const char *to)
{
    rig_edit(on_stick("upright-backup-0001/records.a").text, from, to);
    rig_edit(on_stick("upright-backup-0001/records.b").text, from, to);
}

TEST(credits_written_into_a_backup_are_not_restored)
{
    back_up_a_paid_cabinet();
    edit_backup("credits 0", "credits 50");
    move_to_a_blank_cabinet();
    expect_with_backup(JOB_RESTORE, 0, true, "Restored");
    assert_int_equal(rig.app.core.records.money.credits + rig.app.core.records.money.at_risk, 0);
}

TEST(initials_stay_text_in_a_spreadsheet)
{
    rig_start();
    rig_score("=A1", 30);
    rig_score("007", 20);
    rig_score("ABC", 10);
    expect_job(JOB_BACKUP, true, "Saved");
    char *text =
        (char *)file_read(on_stick("upright-backup-0001/scores.csv").text, RIG_FILE_BYTES).data;
    assert_contains(text, ",1,'=A1,30,");
    assert_contains(text, ",2,'007,20,");
    assert_contains(text, ",3,ABC,10,");
    free(text);
    assert_true(file_exists(on_stick("upright-backup-0001/audits.csv").text));
}

TEST(a_full_stick_is_left_as_it_was_and_unmounted)
{
    rig_start_live();
    disk.only = "audits.csv";
    disk.error = ENOSPC;
    expect_job(JOB_BACKUP, false, "stick is full");
    assert_false(file_exists(on_stick("upright-backup-0001").text));
    assert_string_equal(units.served, "usb-mount usb-unmount ");
}

TEST(a_cabinet_that_cannot_save_can_be_backed_up_but_not_restored)
{
    rig_start_live();
    disk.only = "/state/";
    disk.error = EROFS;
    rig_score("NEW", 900);
    expect_job(JOB_BACKUP, true, "Saved");
    expect_job(JOB_RESTORE, false, "cannot save");
    disk.error = 0;
    move_to_a_blank_cabinet();
    expect_with_backup(JOB_RESTORE, 0, true, "Restored");
    assert_int_equal(rig_table()->entries[0].points, 900);
}

TEST(the_request_to_set_the_clock_holds_the_time)
{
    rig_start_live();
    rig.app.core.machine.job.time_seconds = 1803891600;
    expect_job(JOB_SET_CLOCK, true, "The clock is set.");
    assert_string_equal(units.contents, "1803891600");
}

TEST(the_unit_s_complaint_is_the_outcome)
{
    rig_start_live();
    units.answer = "No USB stick is plugged in.\n";
    expect_job(JOB_BACKUP, false, "No USB stick is plugged in.");
    assert_false(file_exists(on_stick("upright-backup-0001").text));
}

static bool mount_is_requested(void)
{
    return file_exists(request_of("usb-mount").text);
}

TEST(neither_a_coin_nor_an_exit_waits_for_a_stick)
{
    units.deaf = true;
    rig_start_live();
    rig.app.core.machine.job.running = JOB_BACKUP;
    rig_tick_until(mount_is_requested);
    rig_insert_coin();
    rig_tick_until(rig_is_saved);
    assert_false(job_is_over());
    rig_stop();
}

TEST(the_power_goes_only_once_all_is_saved)
{
    rig_start_live();
    rig_insert_coin();
    expect_job(JOB_POWER_OFF, true, "Switching off");
    assert_true(rig_is_saved());
    expect_job(JOB_RESTART, true, "Restarting");
    assert_string_equal(units.served, "power-off restart ");
}

TEST(a_script_never_stops_its_machine)
{
    rig_start();
    expect_job(JOB_POWER_OFF, false, "script");
    expect_job(JOB_RESTART, false, "script");
    assert_string_equal(units.served, "");
}

TEST(without_the_image_each_job_says_so)
{
    rig_remove(rig.run.text);
    rig_start_live();
    const enum job jobs[] = {JOB_BACKUP, JOB_LIST_BACKUPS, JOB_RESTART, JOB_POWER_OFF};
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        expect_job(jobs[i], false, "needs the Upright image");
    }
}

TEST(a_listing_has_each_cabinet_s_newest_whole_backup_and_changes_nothing)
{
    back_up_a_paid_cabinet();
    rig_set(SETTING_NAME, "FIRST");
    expect_job(JOB_BACKUP, true, "upright-backup-0002");
    expect_job(JOB_BACKUP, true, "upright-backup-0003");
    rig_zero(on_stick("upright-backup-0003/records.a").text, 20, 1);
    rig_zero(on_stick("upright-backup-0003/records.b").text, 30, 1);
    move_to_a_blank_cabinet();
    rig_set(SETTING_NAME, "FIRST");
    expect_job(JOB_BACKUP, true, "upright-backup-0004");
    uint32_t before = rig_fingerprint(rig.folder.text);
    expect_job(JOB_LIST_BACKUPS, true, "upright-backup-0003 is damaged");
    const struct machine_job *job = &rig.app.core.machine.job;
    assert_int_equal(job->backup_count, 2);
    assert_true(job->backups[0].number == 4 && job->backups[1].number == 2);
    assert_string_equal(job->backups[0].id, rig.app.core.records.id);
    assert_string_equal(job->backups[1].name, "FIRST");
    assert_int_equal(job->backups[1].coins, 3);
    assert_int_equal(rig_fingerprint(rig.folder.text), before);
}

TEST(a_stick_with_nothing_usable_says_why)
{
    rig_start_live();
    expect_job(JOB_LIST_BACKUPS, false, "no backup");
    expect_job(JOB_BACKUP, true, "upright-backup-0001");
    edit_backup("records 2", "records 3");
    expect_job(JOB_LIST_BACKUPS, false, "newer release");
    edit_backup("upright records", "another program");
    expect_job(JOB_LIST_BACKUPS, false, "damaged");
}

TEST(a_stick_that_was_swapped_after_the_listing_changes_nothing)
{
    back_up_a_paid_cabinet();
    expect_job(JOB_LIST_BACKUPS, true, "");
    edit_backup("fact id ", "fact id -");
    rig_set(SETTING_PIN, "9999");
    expect_job(JOB_RESTORE, false, "no longer has");
    assert_string_equal(rig_setting(SETTING_PIN), "9999");
}

TEST(copying_settings_leaves_the_name_pin_screen_scores_and_takings)
{
    rig_start_live();
    rig_furnish();
    rig_set(SETTING_NAME, "OTHER");
    rig_set(SETTING_MONITOR, "15khz");
    rig_set(SETTING_COINS_PER_CREDIT, "2");
    expect_job(JOB_BACKUP, true, "Saved");
    move_to_a_blank_cabinet();
    rig_insert_coin();
    static struct records expected;
    expected = rig.app.core.records;
    expect_with_backup(JOB_COPY_SETTINGS, 0, true, "Copied the settings from upright-backup-0001");
    assert_true(rig_is_saved());
    char problem[SETTING_PROBLEM_BYTES];
    assert_true(settings_set(&expected.settings, SETTING_FREE_PLAY, "no", problem));
    assert_true(settings_set(&expected.settings, SETTING_COINS_PER_CREDIT, "2", problem));
    expected.revision++;
    assert_memory_equal(&rig.app.core.records, &expected, sizeof expected);
}

TEST(an_old_pin_line_does_not_clear_a_restored_pin)
{
    rig_write(rig.config.text, "cabinet.pin = none");
    back_up_a_paid_cabinet();
    rig_remove(rig.config.text);
    move_to_a_blank_cabinet();
    expect_with_backup(JOB_RESTORE, 0, true, "Restored");
    rig_write(rig.config.text, "cabinet.pin = none");
    rig_restart();
    rig_assert_furnished();
}

TEST(a_backup_is_a_state_folder)
{
    back_up_a_paid_cabinet();
    rig_stop();
    rig.folder = on_stick("upright-backup-0001");
    rig_start();
    rig_assert_furnished();
    assert_int_equal(rig.app.core.records.money.credits, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        JOB_TEST(a_blank_cabinet_gets_everything_but_the_credits),
        JOB_TEST(restore_keeps_the_old_records_the_money_and_the_lifetime_audits),
        JOB_TEST(credits_written_into_a_backup_are_not_restored),
        JOB_TEST(initials_stay_text_in_a_spreadsheet),
        JOB_TEST(a_full_stick_is_left_as_it_was_and_unmounted),
        JOB_TEST(a_cabinet_that_cannot_save_can_be_backed_up_but_not_restored),
        JOB_TEST(the_request_to_set_the_clock_holds_the_time),
        JOB_TEST(the_unit_s_complaint_is_the_outcome),
        JOB_TEST(neither_a_coin_nor_an_exit_waits_for_a_stick),
        JOB_TEST(the_power_goes_only_once_all_is_saved),
        JOB_TEST(a_script_never_stops_its_machine),
        JOB_TEST(without_the_image_each_job_says_so),
        JOB_TEST(a_listing_has_each_cabinet_s_newest_whole_backup_and_changes_nothing),
        JOB_TEST(a_stick_with_nothing_usable_says_why),
        JOB_TEST(a_stick_that_was_swapped_after_the_listing_changes_nothing),
        JOB_TEST(copying_settings_leaves_the_name_pin_screen_scores_and_takings),
        JOB_TEST(an_old_pin_line_does_not_clear_a_restored_pin),
        JOB_TEST(a_backup_is_a_state_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
