/* Databases of other releases, and the way from one version to the next. */
#include <stdlib.h>

#include "rig.h"

static struct path make_version_1(void)
{
    struct path database = rig_file(FOLDER_DATABASE);
    char *sql = (char *)file_read("tests/platform/storage/version-1.sql", SIZE_MAX).data;
    assert_non_null(sql);
    assert_true(folder_make(rig.folder.text));
    rig_sql(database.text, sql);
    free(sql);
    return database;
}

static void assert_version_1_scores(void)
{
    int game = games_find("gridbomb"), mode = games_find_mode(games_at(game), "classic");
    const struct score_table *tables = rig.cabinet.records.scores.tables[game][mode];
    assert_int_equal(tables[CLASS_SOLO].count, 2);
    assert_string_equal(tables[CLASS_SOLO].entries[0].initials, "BOB");
    assert_int_equal(tables[CLASS_CONTINUED].entries[0].points, 9900);
    assert_int_equal(rig.cabinet.records.scores.last_id, 9);
    assert_int_equal(rig_lifetime(AUDIT_PLAYS_BY_GAME + game), 11);
}

static void assert_version_1_replay(void)
{
    assert_int_equal(rig_replay_ticks(5), 2);
    const struct replay *replay = &rig.cabinet.delivery;
    assert_int_equal(replay->setup.seed, 0x123456789);
    assert_int_equal(replay->setup.difficulty, DIFFICULTY_HARD);
    struct replay_reader reader = {0};
    assert_true(replay_next(replay, &reader));
    assert_int_equal(reader.commands[0].buttons, BUTTON_A);
}

TEST(a_version_1_database_opens)
{
    make_version_1();
    rig_write(rig.config.text, "sound.volume = 50\n");
    rig_start();
    assert_true(rig_is_saved());
    assert_string_equal(rig_setting(SETTING_NAME), "Café 1");
    assert_string_equal(rig_setting(SETTING_PIN), "0042");
    assert_string_equal(rig_setting(SETTING_VOLUME), "30");
    const struct records *records = &rig.cabinet.records;
    assert_memory_equal(&records->money, (&(struct money){2, 1, 1, 0, 0}), sizeof records->money);
    assert_true(records->setup_done && records->pin_failures == 4);
    assert_int_equal(records->controls.binding_count, 1);
    assert_int_equal(rig_lifetime(AUDIT_COINS_BY_SLOT + 1), 41);
    assert_int_equal(rig_lifetime(AUDIT_PLAYS_BY_TIME + 1), 6);
    assert_version_1_scores();
    assert_version_1_replay();
}

TEST(rows_that_this_release_does_not_know_outlive_a_factory_reset)
{
    const char *count_unknown = "SELECT (SELECT count(*) FROM scores WHERE game = 'pinball')"
                                " + (SELECT count(*) FROM replays WHERE score = 8)"
                                " + (SELECT count(*) FROM audits WHERE name = 'plays.pinball')"
                                " + (SELECT count(*) FROM controls WHERE entry LIKE 'pedal%')"
                                " + (SELECT count(*) FROM settings WHERE name = 'display.lasers'"
                                "    OR value = 'pinball')";
    struct path database = make_version_1();
    rig_start();
    uint64_t revision = rig.cabinet.records.revision;
    records_init(&rig.cabinet.records);
    rig.cabinet.records.revision = revision + 1;
    rig_stop();
    assert_int_equal(rig_sql(database.text, "SELECT count(*) FROM scores"), 1);
    assert_int_equal(rig_sql(database.text, count_unknown), 6);
    assert_int_equal(rig_sql(rig_file(FOLDER_COPY).text, count_unknown), 6);
}

static bool upgrade(const char *path, const char *second, const char *third)
{
    struct database database;
    database_open_writing(&database, path);
    const char *steps[] = {tables_schema.steps[0], second, third};
    database_upgrade(&database, &(struct schema){steps, COUNT_OF(steps)});
    database_close(&database);
    return !database.error;
}

#define ADD_COLUMN "ALTER TABLE scores ADD COLUMN bonus DEFAULT 0"
#define FILL_COLUMN "UPDATE scores SET bonus = bonus + level"

TEST(each_missing_step_runs_once_in_order)
{
    struct path database = make_version_1();
    assert_true(upgrade(database.text, ADD_COLUMN, FILL_COLUMN));
    assert_true(upgrade(database.text, ADD_COLUMN, FILL_COLUMN));
    assert_int_equal(rig_sql(database.text, "PRAGMA user_version"), 3);
    assert_int_equal(rig_sql(database.text, "SELECT sum(bonus) FROM scores"), 12);
}

TEST(a_step_that_fails_leaves_the_old_version_whole)
{
    struct path database = make_version_1();
    assert_false(upgrade(database.text, "DROP TABLE scores", FILL_COLUMN));
    assert_int_equal(rig_sql(database.text, "PRAGMA user_version"), 1);
    assert_int_equal(rig_sql(database.text, "SELECT count(*) FROM scores"), 4);
}

TEST(a_file_that_must_not_change_is_upgraded_in_memory)
{
    struct path path = make_version_1();
    uint32_t before = rig_fingerprint(rig.folder.text);
    struct database database;
    const char *steps[] = {tables_schema.steps[0], ADD_COLUMN, FILL_COLUMN};
    database_open_reading(&database, path.text);
    database_upgrade(&database, &(struct schema){steps, COUNT_OF(steps)});
    assert_int_equal(database_number(&database, "SELECT sum(bonus) FROM scores"), 12);
    database_close(&database);
    assert_int_equal(rig_fingerprint(rig.folder.text), before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_version_1_database_opens),
        RIG_TEST(rows_that_this_release_does_not_know_outlive_a_factory_reset),
        RIG_TEST(each_missing_step_runs_once_in_order),
        RIG_TEST(a_step_that_fails_leaves_the_old_version_whole),
        RIG_TEST(a_file_that_must_not_change_is_upgraded_in_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
