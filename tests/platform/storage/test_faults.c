/* Storage that is full, read-only, failing or out of reach. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "rig.h"

static void wait_for_a_retry(void)
{
    for (int tick = 0; tick < TICKS_OF_SECONDS(5); tick++) {
        rig_tick();
    }
}

TEST(play_goes_on_while_storage_is_full_and_is_saved_afterwards)
{
    rig_start();
    rig_furnish();
    disk.error = ENOSPC;
    uint64_t id = rig_score("NEW", 100);
    wait_for_a_retry();
    assert_string_equal(rig_problem(), "cannot save: storage is full");
    assert_false(rig.app.core.machine.storage.writable);
    assert_false(rig_is_saved());
    assert_int_equal(rig_replay_ticks(id), 100);
    disk.error = 0;
    wait_for_a_retry();
    assert_string_equal(rig_problem(), "");
    assert_true(rig.app.core.machine.storage.writable && rig_is_saved());
    rig_restart();
    rig_assert_furnished();
    assert_int_equal(rig_replay_ticks(id), 100);
    assert_int_equal(rig.app.core.records.money.credits, 3);
}

static void set_modes(mode_t of_files, mode_t of_folder)
{
    assert_int_equal(chmod(rig_copy(0).text, of_files), 0);
    assert_int_equal(chmod(rig_copy(1).text, of_files), 0);
    assert_int_equal(chmod(rig.folder.text, of_folder), 0);
}

TEST(read_only_storage_keeps_price_pin_and_credits)
{
    rig_leave_a_paid_cabinet();
    set_modes(S_IRUSR, S_IRUSR | S_IXUSR);
    rig_start();
    assert_string_equal(rig_problem(), "cannot save: storage is read-only");
    rig_assert_furnished();
    assert_int_equal(rig.app.core.records.money.credits, 3);
    set_modes(S_IRWXU, S_IRWXU);
    wait_for_a_retry();
    assert_true(rig_is_saved());
    rig_restart();
    assert_int_equal(rig.app.core.records.money.credits, 3);
}

TEST(damage_on_a_full_disk_still_keeps_price_and_pin)
{
    rig_leave_a_paid_cabinet();
    rig_zero(rig_copy(0).text, 0, 0);
    disk.error = ENOSPC;
    for (int start = 0; start < 2; start++) {
        rig_restart();
        assert_contains(rig_problem(), "full");
        rig_assert_furnished();
    }
    disk.error = 0;
    rig_restart();
    rig_assert_furnished();
    assert_int_equal(rig.app.core.records.money.credits, 3);
}

TEST(records_that_could_not_be_read_at_start_are_never_overwritten)
{
    rig_leave_a_paid_cabinet();
    set_modes(0, S_IRWXU);
    rig_start();
    assert_contains(rig_problem(), "cannot be read");
    assert_true(rig.app.core.records.price_unknown && !rig.app.core.machine.storage.is_new);
    for (int i = 0; i < 20; i++) {
        rig_set(SETTING_VOLUME, "5");
    }
    set_modes(S_IRWXU, S_IRWXU);
    wait_for_a_retry();
    assert_contains(rig_problem(), "restart");
    rig_restart();
    rig_assert_furnished();
}

TEST(a_folder_that_is_deleted_is_written_again)
{
    rig_start();
    rig_furnish();
    rig_remove(rig.folder.text);
    rig_insert_coin();
    assert_true(rig_is_saved());
    rig_restart();
    assert_string_equal(rig_setting(SETTING_PIN), "4711");
    assert_int_equal(rig.app.core.records.money.credits, 4);
}

TEST(an_unusable_folder_stops_a_script_but_not_the_cabinet)
{
    const char *out, *errors;
    rig_write(rig.folder.text, "a file");
    rig_listen();
    struct storage *storage = storage_open(&(struct storage_options){.state_dir = rig.folder.text});
    rig_heard(&out, &errors);
    assert_null(storage);
    assert_string_equal(errors, path_of("upright: cannot use %s as the state folder: %s\n",
                                        rig.folder.text, strerror(ENOTDIR))
                                    .text);
    rig_start_live();
    assert_contains(rig_problem(), "cannot save");
    rig_remove(rig.folder.text);
    rig_set(SETTING_VOLUME, "5");
    rig_tick_until(rig_is_saved);
}

TEST(a_change_that_reaches_only_one_copy_is_not_saved)
{
    rig_start();
    rig_furnish();
    disk.only = "records.b";
    disk.error = EIO;
    rig_insert_coin();
    assert_string_equal(rig_problem(), "cannot save: storage gives errors");
    assert_false(rig.app.core.machine.storage.writable || rig_is_saved());
    disk.error = 0;
    wait_for_a_retry();
    assert_true(rig_is_saved());
    rig_stop();
    rig_remove(rig_copy(0).text);
    rig_start();
    assert_int_equal(rig.app.core.records.money.credits, 4);
}

TEST(a_disk_that_garbles_what_it_takes_replaces_no_good_copy)
{
    rig_leave_a_paid_cabinet();
    uint32_t before = rig_fingerprint(rig.folder.text);
    disk.garbles = true;
    rig_start();
    assert_contains(rig_problem(), "gives errors");
    assert_int_equal(rig_fingerprint(rig.folder.text), before);
}

TEST(an_empty_folder_where_the_image_could_mount_nothing_gives_no_free_play)
{
    assert_true(folder_make(rig.run.text) && folder_make(rig.folder.text));
    rig_write(path_of("%s/storage-notice", rig.run.text).text, "Scores cannot be saved\n");
    assert_int_equal(chmod(rig.folder.text, S_IRUSR | S_IXUSR), 0);
    rig_start_live();
    assert_true(rig.app.core.records.price_unknown && !rig.app.core.machine.storage.is_new);
    assert_string_equal(rig_setting(SETTING_FREE_PLAY), "no");
    rig_stop();
    rig_write(rig.config.text, "coins.free_play = yes");
    rig_start_live();
    assert_false(rig.app.core.records.price_unknown);
    assert_string_equal(rig_setting(SETTING_FREE_PLAY), "yes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(play_goes_on_while_storage_is_full_and_is_saved_afterwards),
        RIG_TEST(read_only_storage_keeps_price_pin_and_credits),
        RIG_TEST(damage_on_a_full_disk_still_keeps_price_and_pin),
        RIG_TEST(records_that_could_not_be_read_at_start_are_never_overwritten),
        RIG_TEST(a_folder_that_is_deleted_is_written_again),
        RIG_TEST(an_unusable_folder_stops_a_script_but_not_the_cabinet),
        RIG_TEST(a_change_that_reaches_only_one_copy_is_not_saved),
        RIG_TEST(a_disk_that_garbles_what_it_takes_replaces_no_good_copy),
        RIG_TEST(an_empty_folder_where_the_image_could_mount_nothing_gives_no_free_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
