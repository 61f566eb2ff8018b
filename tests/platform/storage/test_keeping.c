/* Storage on a sound disk. */
#include <sys/stat.h>

#include "rig.h"

static void fill_records(struct records *records)
{
    records->money = (struct money){.credits = 4,
                                    .coins = 2,
                                    .at_risk = 1,
                                    .refunded = 3,
                                    .meter_pulses = 999999,
                                    .bonus_coins = 6,
                                    .bonus_credits = 5};
    records->unfinished = (struct unfinished_game){
        true,
        {1, 1, CLASS_CONTINUED},
        {.initials = NO_INITIALS, .points = 70, .ticks = 9, .date = 20270301}};
    records->price_unknown = records->lost = true;
    records->switch_pin_failures = 5;
    records->pin_failures = 3;
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        char name[AUDIT_NAME_BYTES];
        if (audit_name(audit, name)) {
            records->audits.period[audit] = audit + 1;
            records->audits.lifetime[audit] = (INT64_C(1) << 40) + audit;
        }
    }
    for (struct table_key key = TABLE_START; table_next(&key);) {
        for (int i = 0; i < TOP_SCORES; i++) {
            struct score score = {.initials = " \" ",
                                  .points = 1 + i % 2,
                                  .level = i,
                                  .lives = i % 3,
                                  .ticks = i % 4,
                                  .date = i % 2 * 20270301};
            scores_enter(&records->scores, scores_table(&records->scores, key), score);
        }
    }
    assert_true(control_setup_read_entry(&records->controls, "bind 0079:0006 1.2/0 abs 0 1 p1.up"));
    assert_true(
        control_setup_read_entry(&records->controls, "touch 0eef:0001 0 1000000 0 1000000 0 0"));
}

static void assert_same_scores(const struct scores *a, const struct scores *b)
{
    const size_t unpadded = offsetof(struct score, date) + sizeof(int);
    assert_int_equal(a->last_id, b->last_id);
    for (struct table_key key = TABLE_START; table_next(&key);) {
        for (int rank = 0; rank < TOP_SCORES; rank++) {
            assert_memory_equal(&scores_table(a, key)->entries[rank],
                                &scores_table(b, key)->entries[rank], unpadded);
        }
    }
}

static void assert_same_controls(const struct control_setup *a, const struct control_setup *b)
{
    char first[SETUP_ENTRY_BYTES], second[SETUP_ENTRY_BYTES];
    for (int index = 0; control_setup_entry(b, index, second); index++) {
        assert_true(control_setup_entry(a, index, first));
        assert_string_equal(first, second);
    }
}

TEST(every_record_survives_a_restart)
{
    rig_start();
    fill_records(&rig.app.core.records);
    rig_set(SETTING_NAME, "Joe's Café; --");
    struct records before = rig.app.core.records;
    rig_restart();
    before.revision++;
    audits_add(&before.audits, AUDIT_BOOTS, 1);
    const struct records *after = &rig.app.core.records;
    assert_int_equal(after->revision, before.revision);
    assert_memory_equal(&after->settings, &before.settings, sizeof before.settings);
    assert_memory_equal(&after->money, &before.money, sizeof before.money);
    assert_memory_equal(&after->audits, &before.audits, sizeof before.audits);
    assert_true(after->pin_failures == 3 && after->switch_pin_failures == 5);
    assert_true(after->price_unknown && after->lost);
    assert_string_equal(after->id, before.id);
    const struct unfinished_game *game = &after->unfinished;
    assert_true(game->exists && game->table.game == 1 && game->table.mode == 1 &&
                game->table.class == CLASS_CONTINUED && game->score.points == 70 &&
                game->score.ticks == 9);
    assert_same_scores(&after->scores, &before.scores);
    assert_same_controls(&after->controls, &before.controls);
}

TEST(changed_controls_replace_the_old_ones)
{
    rig_start();
    fill_records(&rig.app.core.records);
    rig_restart();
    control_setup_forget(&rig.app.core.records.controls, ~(control_set)0);
    rig_restart();
    assert_int_equal(rig.app.core.records.controls.binding_count, 0);
    assert_int_equal(rig.app.core.records.controls.touchscreen_count, 1);
}

TEST(initials_that_come_later_keep_the_replay)
{
    rig_start();
    uint64_t id = rig_score(NO_INITIALS, 300);
    strcpy(rig_table()->entries[0].initials, "ZED");
    rig_restart();
    assert_string_equal(rig_table()->entries[0].initials, "ZED");
    assert_int_equal(rig_replay_ticks(id), 300);
}

static void push_a_score_off_the_table(void)
{
    uint64_t lowest = rig_score("LOW", 10), second = rig_score("TWO", 20);
    assert_int_equal(rig_replay_ticks(lowest), 10);
    for (int i = 0; i < TOP_SCORES - 1; i++) {
        rig_score("TOP", 30 + i);
    }
    assert_int_equal(rig_replay_ticks(lowest), -1);
    assert_int_equal(rig_replay_ticks(second), 20);
}

TEST(a_replay_goes_with_its_score)
{
    rig_start();
    push_a_score_off_the_table();
    rig_stop();
    assert_int_equal(rig_replay_files(), TOP_SCORES);
}

TEST(without_a_folder_all_is_kept_in_memory)
{
    rig.folder.text[0] = '\0';
    long written = disk.bytes_written;
    rig_start();
    push_a_score_off_the_table();
    assert_true(rig_is_saved());
    assert_true(rig.app.core.machine.storage.writable);
    assert_int_equal(disk.bytes_written, written);
}

TEST(a_score_id_is_never_used_again)
{
    rig_start();
    uint64_t id = rig_score("ONE", 10);
    scores_remove(rig_table(), 0);
    rig_restart();
    assert_true(rig_score("TWO", 10) > id);
}

static bool a_write_is_stalled(void)
{
    return disk.waiting > 0;
}

/* The disk takes as long as the test likes, so a tick that waited for it would never end. */
TEST(a_stalled_disk_holds_up_no_tick_and_loses_nothing)
{
    rig_start_live();
    int calls = disk_thread_calls();
    disk.stalled = true;
    uint64_t first = rig_score("ONE", 100);
    rig_tick_until(a_write_is_stalled);
    uint64_t second = rig_score("TWO", 200);
    for (int tick = 0; tick < TICKS_OF_SECONDS(20); tick++) {
        rig_insert_coin();
    }
    assert_false(rig_is_saved());
    disk.stalled = false;
    rig_tick_until(rig_is_saved);
    assert_int_equal(rig_replay_ticks(first), 100);
    assert_int_equal(disk_thread_calls(), calls);
    storage_close(rig.storage, NULL);
    rig_start();
    assert_int_equal(rig.app.core.records.money.credits, TICKS_OF_SECONDS(20));
    assert_int_equal(rig_replay_ticks(second), 200);
}

TEST(only_an_unclean_end_in_this_boot_is_a_crash)
{
    rig_start();
    rig_restart();
    assert_int_equal(rig_lifetime(AUDIT_CRASHES), 0);
    rig_stop();
    rig_crash_after(NULL);
    rig_start();
    assert_int_equal(rig_lifetime(AUDIT_CRASHES), 1);
    rig_stop();
    rig_crash_after(NULL);
    rig_edit(rig_copy(0).text, "running_boot ", "running_boot 0");
    rig_start();
    assert_int_equal(rig_lifetime(AUDIT_CRASHES), 1);
    assert_int_equal(rig_lifetime(AUDIT_BOOTS), 6);
}

TEST(a_second_cabinet_is_refused)
{
    rig_start();
    assert_null(storage_open(&(struct storage_options){rig.folder.text, NULL, true}));
}

TEST(only_the_owner_can_read_the_pin)
{
    assert_int_equal(mkdir(rig.folder.text, ACCESSPERMS), 0);
    rig_start();
    const char *names[] = {"records.a", "records.b", REPLAYS_FOLDER};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct stat status;
        assert_int_equal(stat(rig_file(names[i]).text, &status), 0);
        assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    }
}

TEST(the_image_s_notice_is_passed_on)
{
    assert_true(folder_make(rig.run.text));
    rig_write(path_of("%s/storage-notice", rig.run.text).text, "Storage is new.\n");
    rig_start_live();
    assert_string_equal(rig.app.core.machine.storage.notice, "Storage is new.");
}

TEST(a_damaged_replay_costs_only_itself)
{
    rig_start();
    uint64_t id = rig_score("ABC", 500);
    rig_zero(rig_file("replays/1.replay").text, 0, 1);
    rig_restart();
    assert_int_equal(rig_replay_ticks(id), -1);
    assert_int_equal(rig_table()->count, 1);
}

TEST(the_game_under_way_keeps_its_replay)
{
    rig_start();
    uint64_t id = rig_score("ABC", 500);
    rig.app.core.records.unfinished =
        (struct unfinished_game){true, .score = rig_table()->entries[0]};
    scores_remove(rig_table(), 0);
    rig_restart();
    assert_int_equal(rig_replay_ticks(id), 500);
    rig.app.core.records.unfinished.exists = false;
    rig_restart();
    assert_int_equal(rig_replay_files(), 0);
}

TEST(even_with_every_table_full_a_coin_writes_one_block_of_each_copy)
{
    rig_start();
    fill_records(&rig.app.core.records);
    rig_insert_coin();
    long written = disk.bytes_written;
    int syncs = disk.syncs;
    rig_insert_coin();
    rig_tick();
    assert_int_equal(disk.syncs - syncs, 2);
    assert_int_equal(disk.bytes_written - written, 2 * DISK_BLOCK_BYTES);
}

TEST(what_is_reported_saved_has_been_synced)
{
    disk.renamed_too_soon = 0;
    rig_start_live();
    for (int change = 1; change <= 30; change++) {
        if (change % 3) {
            rig_insert_coin();
        } else {
            rig_score("ABC", change);
        }
        rig_tick_until(rig_is_saved);
        assert_false(disk.data_unsynced || disk.names_unsynced || disk.renamed_too_soon);
    }
}

TEST(only_the_first_run_is_new_and_each_cabinet_has_its_own_id)
{
    rig_start();
    assert_true(rig.app.core.machine.storage.is_new);
    struct path id = path_of("%s", rig.app.core.records.id);
    assert_int_equal(strlen(id.text), CABINET_ID_BYTES - 1);
    rig_restart();
    assert_false(rig.app.core.machine.storage.is_new);
    rig_stop();
    rig_remove(rig.folder.text);
    rig_start();
    assert_string_not_equal(rig.app.core.records.id, id.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_record_survives_a_restart),
        RIG_TEST(changed_controls_replace_the_old_ones),
        RIG_TEST(initials_that_come_later_keep_the_replay),
        RIG_TEST(a_replay_goes_with_its_score),
        RIG_TEST(without_a_folder_all_is_kept_in_memory),
        RIG_TEST(a_score_id_is_never_used_again),
        RIG_TEST(a_stalled_disk_holds_up_no_tick_and_loses_nothing),
        RIG_TEST(only_an_unclean_end_in_this_boot_is_a_crash),
        RIG_TEST(a_second_cabinet_is_refused),
        RIG_TEST(only_the_owner_can_read_the_pin),
        RIG_TEST(the_image_s_notice_is_passed_on),
        RIG_TEST(a_damaged_replay_costs_only_itself),
        RIG_TEST(the_game_under_way_keeps_its_replay),
        RIG_TEST(even_with_every_table_full_a_coin_writes_one_block_of_each_copy),
        RIG_TEST(what_is_reported_saved_has_been_synced),
        RIG_TEST(only_the_first_run_is_new_and_each_cabinet_has_its_own_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
