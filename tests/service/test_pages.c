/* What the service menu's pages do. */
#include <string.h>

#include "support/operator.h"

static struct cabinet *at_page(const char *title)
{
    struct cabinet *cabinet = visit_new();
    struct scores *scores = &cabinet->records.scores;
    for (int points = 100; points <= 300; points += 100) {
        scores_enter(scores, &scores->tables[0][0][CLASS_SOLO],
                     (struct score){.initials = "ABC", .points = points});
    }
    cabinet->records.money.credits = 4;
    audits_add(&cabinet->records.audits, AUDIT_COINS, 4);
    visit_tap(cabinet, CONTROL_TEST);
    operator_choose(cabinet, title);
    return cabinet;
}

static const char *stored(const struct cabinet *cabinet, enum setting setting)
{
    return settings_text(&cabinet->records.settings, setting);
}

TEST(every_setting_has_a_row_that_changes_it)
{
    const char *const pages[] = {"PRICING", "GAMES", "CABINET", "DISPLAY", "SOUND"};
    int changed = 0;
    for (int page = 0; page < COUNT_OF(pages); page++) {
        struct cabinet *cabinet = at_page(pages[page]);
        visit_tap(cabinet, CONTROL_COIN1); /* or setting a price would open the teaching of coins */
        cabinet->machine.display.offered[cabinet->machine.display.offered_count++] =
            cabinet->machine.display.mode;
        cabinet->machine.audio.offered[cabinet->machine.audio.offered_count++][0] = 'x';
        struct rows rows = *operator_rows(cabinet);
        for (int i = 0; i < rows.count; i++) {
            if (rows.items[i].adjust) {
                operator_go_to(cabinet, rows.items[i].label);
                visit_tap(cabinet, P1(RIGHT));
            }
        }
        for (int i = 0; i < SETTING_COUNT; i++) {
            enum setting setting = (enum setting)i;
            changed += strcmp(settings_text(cabinet_settings(cabinet), setting),
                              setting_info(setting)->initial) != 0;
        }
        cabinet_destroy(cabinet);
    }
    /* The name, the PIN and the blocked initials are typed. */
    assert_int_equal(changed, SETTING_COUNT - 3);
}

TEST(text_settings_are_typed)
{
    struct cabinet *cabinet = at_page("CABINET");
    operator_choose(cabinet, setting_info(SETTING_NAME)->label);
    visit_touch_text(cabinet, "DEL");
    operator_type(cabinet, "T 2");
    assert_string_equal(stored(cabinet, SETTING_NAME), "UPRIGHT 2");
    operator_choose(cabinet, setting_info(SETTING_BLOCKED_INITIALS)->label);
    operator_type(cabinet, "BO");
    assert_string_equal(stored(cabinet, SETTING_BLOCKED_INITIALS), "none");
    operator_type(cabinet, "B");
    assert_string_equal(stored(cabinet, SETTING_BLOCKED_INITIALS), "BOB");
    cabinet_destroy(cabinet);
}

TEST(a_new_pin_must_be_typed_twice_alike)
{
    struct cabinet *cabinet = at_page("CABINET");
    operator_choose(cabinet, setting_info(SETTING_PIN)->label);
    const char *const attempts[] = {"12", "1234", "1235", "0099", "0099"};
    for (int i = 0; i < COUNT_OF(attempts); i++) {
        assert_string_equal(stored(cabinet, SETTING_PIN), "none");
        operator_type(cabinet, attempts[i]);
    }
    assert_string_equal(stored(cabinet, SETTING_PIN), "0099");
    operator_choose(cabinet, "REMOVE THE PIN");
    operator_agree(cabinet);
    assert_string_equal(stored(cabinet, SETTING_PIN), "none");
    cabinet_destroy(cabinet);
}

TEST(a_display_change_applies_at_once_and_is_undone_unless_kept)
{
    struct cabinet *cabinet = at_page("DISPLAY");
    for (int keep = 0; keep < 2; keep++) {
        operator_choose(cabinet, setting_info(SETTING_ROTATE)->label);
        visit_tap(cabinet, P1(RIGHT));
        assert_int_equal(cabinet_viewport(cabinet).rotate, 90);
        assert_string_equal(stored(cabinet, SETTING_ROTATE), "auto");
        if (keep) {
            operator_choose(cabinet, "KEEP");
        }
        visit_wait(cabinet, TICKS_OF_SECONDS(15));
        assert_int_equal(cabinet_viewport(cabinet).rotate, keep ? 90 : 0);
    }
    assert_string_equal(stored(cabinet, SETTING_ROTATE), "90");
    cabinet_destroy(cabinet);
}

TEST(the_last_game_cannot_be_hidden)
{
    struct cabinet *cabinet = at_page("GAMES");
    operator_choose(cabinet, "GRID BOMB");
    operator_choose(cabinet, "ASTEROID RUN");
    assert_string_equal(stored(cabinet, SETTING_HIDDEN_GAMES), "gridbomb");
    cabinet_destroy(cabinet);
}

TEST(one_score_is_removed_only_after_a_yes)
{
    struct cabinet *cabinet = at_page("SCORES");
    const struct score_table *table = &cabinet->records.scores.tables[0][0][CLASS_SOLO];
    operator_choose(cabinet, "REMOVE ONE");
    operator_choose(cabinet, "GRID BOMB");
    operator_choose(cabinet, "2 ABC");
    visit_tap(cabinet, P1(A));
    assert_int_equal(table->count, 3);
    operator_choose(cabinet, "2 ABC");
    operator_agree(cabinet);
    assert_int_equal(table->count, 2);
    assert_int_equal(table->entries[1].points, 100);
    cabinet_destroy(cabinet);
}

TEST(a_factory_reset_keeps_only_the_lifetime_audits_and_the_kind_of_monitor)
{
    struct cabinet *cabinet = at_page("SCORES");
    visit_set(cabinet, SETTING_FREE_PLAY, "no");
    visit_set(cabinet, SETTING_MONITOR, "15khz");
    operator_choose(cabinet, "FACTORY RESET");
    operator_agree(cabinet);
    const struct records *records = &cabinet->records;
    assert_string_equal(stored(cabinet, SETTING_FREE_PLAY), "yes");
    assert_string_equal(stored(cabinet, SETTING_MONITOR), "15khz");
    assert_int_equal(records->scores.tables[0][0][CLASS_SOLO].count, 0);
    assert_int_equal(records->money.credits, 0);
    assert_int_equal(records->audits.period[AUDIT_COINS], 0);
    assert_int_equal(records->audits.lifetime[AUDIT_COINS], 4);
    assert_int_equal(records->audits.lifetime[AUDIT_CREDITS_CLEARED], 4);
    visit_tap(cabinet, CONTROL_TEST);
    assert_true(visit_reads(cabinet, "TO SET UP"));
    cabinet_destroy(cabinet);
}

TEST(a_job_is_asked_of_the_platform_and_its_outcome_shown)
{
    struct cabinet *cabinet = at_page("BACKUP");
    operator_choose(cabinet, "RESTORE");
    assert_int_equal(cabinet->machine.job.running, JOB_LIST_BACKUPS);
    visit_wait(cabinet, TICKS_OF_SECONDS(200));
    cabinet->machine.job = (struct machine_job){.outcome = "No stick."};
    assert_true(visit_reads(cabinet, "No stick.") && visit_reads(cabinet, "NOT DONE"));
    cabinet_destroy(cabinet);
}

TEST(the_lamp_test_lights_one_lamp)
{
    struct cabinet *cabinet = at_page("TESTS");
    operator_choose(cabinet, "LAMP TEST");
    operator_go_to(cabinet, "START LAMP 3");
    for (int seat = 0; seat < SEATS; seat++) {
        assert_int_equal(cabinet->outputs.start_lamps[seat], seat == 2);
    }
    cabinet_destroy(cabinet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_has_a_row_that_changes_it),
        cmocka_unit_test(text_settings_are_typed),
        cmocka_unit_test(a_new_pin_must_be_typed_twice_alike),
        cmocka_unit_test(a_display_change_applies_at_once_and_is_undone_unless_kept),
        cmocka_unit_test(the_last_game_cannot_be_hidden),
        cmocka_unit_test(one_score_is_removed_only_after_a_yes),
        cmocka_unit_test(a_factory_reset_keeps_only_the_lifetime_audits_and_the_kind_of_monitor),
        cmocka_unit_test(a_job_is_asked_of_the_platform_and_its_outcome_shown),
        cmocka_unit_test(the_lamp_test_lights_one_lamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
