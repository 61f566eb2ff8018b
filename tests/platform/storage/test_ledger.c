/* Takings, collections and contests on the disk. */
#include "rig.h"
#include "storage/copy.h"
#include "storage/csv.h"
#include "support/history.h"

static struct records *const records = &rig.app.core.records;

static void enter_a_contest(const char *name, const char *seed)
{
    settings_set(&records->settings, SETTING_CONTEST_MODE, "gridbomb/arcade", NULL);
    settings_set(&records->settings, SETTING_CONTEST_NAME, name, NULL);
    settings_set(&records->settings, SETTING_CONTEST_SEED, seed, NULL);
    records->contest = contest_begin(&records->settings, 1, 20270301);
    scores_enter(&records->scores, scores_table(&records->scores, records->contest.table),
                 (struct score){.initials = "A B", .points = 70});
}

static void assert_same_collection(const struct collection *a, const struct collection *b)
{
    assert_memory_equal(a, b, offsetof(struct collection, takings));
    assert_int_equal(a->takings_count, b->takings_count);
    for (int i = 0; i < a->takings_count; i++) {
        assert_string_equal(a->takings[i].currency, b->takings[i].currency);
        assert_int_equal(a->takings[i].thousandths, b->takings[i].thousandths);
    }
}

TEST(the_ledger_survives_a_restart)
{
    rig_start();
    history_fill(records);
    struct ledger before = records->ledger;
    rig_restart();
    const struct ledger *after = &records->ledger;
    assert_true(after->takings_count == 2 && after->day_count == LEDGER_DAYS);
    for (int i = 0; i < after->takings_count; i++) {
        assert_string_equal(after->takings[i].currency, before.takings[i].currency);
        assert_memory_equal(&after->takings[i].period, &before.takings[i].period,
                            sizeof(struct takings) - offsetof(struct takings, period));
    }
    for (int i = 0; i < LEDGER_DAYS; i++) {
        assert_true(after->days[i].date == before.days[i].date &&
                    after->days[i].plays == before.days[i].plays);
        assert_int_equal(after->days[i].takings.thousandths, before.days[i].takings.thousandths);
    }
    for (int i = 0; i < LEDGER_COLLECTIONS; i++) {
        assert_same_collection(&after->collections[i], &before.collections[i]);
    }
    assert_memory_equal(after->plays_by_hour, before.plays_by_hour, sizeof before.plays_by_hour);
    assert_int_equal(after->period_began, before.period_began);
}

TEST(a_coin_still_changes_only_the_first_block)
{
    rig_start();
    history_fill(records);
    struct state state = {.records = *records};
    struct bytes before = copy_encode(&state);
    ledger_add_coin(&state.records.ledger, amount_of("EUR", 999999000), HISTORY_END);
    ledger_add_plays(&state.records.ledger, 1, HISTORY_END);
    struct bytes after = copy_encode(&state);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data + COPY_BLOCK_BYTES, before.data + COPY_BLOCK_BYTES,
                        after.size - COPY_BLOCK_BYTES);
    free(before.data);
    free(after.data);
}

TEST(a_contest_and_a_result_survive_a_restart_and_stay_text_in_csv)
{
    rig_start();
    enter_a_contest("=Café, \"1\"", "none");
    contest_keep_result(&records->results, &records->contest, &records->scores, 20270302);
    enter_a_contest("none", "999999999999999999");
    rig_restart();
    assert_true(records->results.announce &&
                contest_is_wanted(&records->contest, &records->settings));
    assert_true(records->contest.lives == 3 && records->contest.began == 20270301);
    const char *out, *errors;
    rig_listen();
    csv_write_contests(stdout, records, CSV_FOR_SPREADSHEETS);
    csv_write_scores(stdout, records, CSV_FOR_PROGRAMS);
    rig_heard(&out, &errors);
    assert_contains(out,
                    "\n\"'=Café, \"\"1\"\"\",2027-03-01,2027-03-02,gridbomb,arcade,1,A B,70,0\n");
    assert_contains(out, "\ngridbomb,contest,2,A B,70,0\n");
}

TEST(a_restore_lowers_no_lifetime_takings)
{
    rig_start();
    ledger_add_coin(&records->ledger, amount_of("EUR", 500), HISTORY_END);
    struct records backup = *records;
    records_prepare_backup(&backup);
    ledger_add_coin(&records->ledger, amount_of("EUR", 500), HISTORY_END);
    ledger_add_coin(&records->ledger, amount_of("JPY", 100000), HISTORY_END);
    records_prepare_restore(&backup, records);
    struct takings euros = ledger_takings(&backup.ledger, "EUR");
    assert_true(euros.period == 500 && euros.lifetime == 1000 && euros.unspent == 1000);
    assert_int_equal(ledger_takings(&backup.ledger, "JPY").lifetime, 100000);
}

TEST(a_train_of_pulses_is_saved_when_it_ends)
{
    rig_start_live();
    rig_tick_until(rig_is_saved);
    struct core *core = &rig.app.core;
    int syncs = disk.syncs;
    for (core->tick = 1; core->tick < 20; core->tick++) {
        core->pulses = (struct pulse_train){.last_tick = core->tick, .length = 4};
        rig_insert_coin();
    }
    core->tick += TICKS_PER_SECOND;
    rig_tick_until(rig_is_saved);
    assert_int_equal(disk.syncs - syncs, FOLDER_COPIES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_ledger_survives_a_restart),
        RIG_TEST(a_coin_still_changes_only_the_first_block),
        RIG_TEST(a_contest_and_a_result_survive_a_restart_and_stay_text_in_csv),
        RIG_TEST(a_restore_lowers_no_lifetime_takings),
        RIG_TEST(a_train_of_pulses_is_saved_when_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
