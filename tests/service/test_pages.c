/* What the service menu's pages do. */
#include <string.h>

#include "support/operator.h"

static struct app *at_page(const char *title)
{
    struct app *app = visit_new();
    struct scores *scores = &app->core.records.scores;
    for (int points = 100; points <= 300; points += 100) {
        scores_enter(scores, &scores->tables[0][0][CLASS_SOLO],
                     (struct score){.initials = "ABC", .points = points});
    }
    app->core.records.money.credits = 4;
    audits_add(&app->core.records.audits, AUDIT_COINS, 4);
    visit_tap(app, CONTROL_TEST);
    operator_choose(app, title);
    return app;
}

static const char *stored(const struct app *app, enum setting setting)
{
    return settings_text(&app->core.records.settings, setting);
}

static bool opens_a_setting(const struct row *row)
{
    bool named = false;
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        named |= strcmp(row->help, word(ENGLISH, setting_info(setting)->help)) == 0;
    }
    return named && row->opens;
}

TEST(every_setting_has_a_row_that_changes_it)
{
    const char *const pages[] = {"PRICING", "GAMES", "CONTEST",  "CABINET", "CLOCK",
                                 "DISPLAY", "SOUND", "CONTROLS", "NETWORK"};
    int changed = 0, opened = 0;
    for (int page = 0; page < COUNT_OF(pages); page++) {
        struct app *app = at_page(pages[page]);
        visit_tap(app, CONTROL_COIN1); /* or setting a price would open the teaching of coins */
        app->core.machine.display.offered[app->core.machine.display.offered_count++] =
            app->core.machine.display.mode;
        app->core.machine.audio.offered[app->core.machine.audio.offered_count++][0] = 'x';
        app->core.machine.display.port_count = 1;
        snprintf(app->core.machine.display.ports[0], PORT_NAME_BYTES, "VGA-1");
        struct rows rows = *operator_rows(app);
        for (int i = 0; i < rows.count; i++) {
            opened += opens_a_setting(&rows.items[i]);
            if (rows.items[i].adjust) {
                operator_go_to(app, rows.items[i].label);
                visit_tap(app, P1(RIGHT));
            }
        }
        for (int i = 0; i < SETTING_COUNT; i++) {
            enum setting setting = (enum setting)i;
            changed += strcmp(settings_text(core_settings(app_core(app)), setting),
                              setting_info(setting)->initial) != 0;
        }
        app_destroy(app);
    }
    /* A contest's mode is set by starting one. */
    assert_int_equal(changed + opened, SETTING_COUNT - 1);
}

TEST(text_settings_are_typed)
{
    struct app *app = at_page("CABINET");
    operator_choose(app, word(ENGLISH, setting_info(SETTING_NAME)->label));
    visit_touch_text(app, "DEL");
    operator_type(app, "T 2");
    assert_string_equal(stored(app, SETTING_NAME), "UPRIGHT 2");
    operator_choose(app, word(ENGLISH, setting_info(SETTING_BLOCKED_INITIALS)->label));
    operator_type(app, "BO");
    assert_string_equal(stored(app, SETTING_BLOCKED_INITIALS), "none");
    operator_type(app, "B");
    assert_string_equal(stored(app, SETTING_BLOCKED_INITIALS), "BOB");
    app_destroy(app);
}

TEST(a_new_pin_must_be_typed_twice_alike)
{
    struct app *app = at_page("CABINET");
    operator_choose(app, word(ENGLISH, setting_info(SETTING_PIN)->label));
    const char *const attempts[] = {"12", "1234", "1235", "0099", "0099"};
    for (int i = 0; i < COUNT_OF(attempts); i++) {
        assert_string_equal(stored(app, SETTING_PIN), "none");
        operator_type(app, attempts[i]);
    }
    assert_string_equal(stored(app, SETTING_PIN), "0099");
    operator_choose(app, "REMOVE THE PIN");
    operator_agree(app);
    assert_string_equal(stored(app, SETTING_PIN), "none");
    app_destroy(app);
}

TEST(a_display_change_applies_at_once_and_is_undone_unless_kept)
{
    struct app *app = at_page("DISPLAY");
    for (int keep = 0; keep < 2; keep++) {
        operator_choose(app, word(ENGLISH, setting_info(SETTING_ROTATE)->label));
        visit_tap(app, P1(RIGHT));
        assert_int_equal(app_viewport(app).rotate, 90);
        assert_string_equal(stored(app, SETTING_ROTATE), "auto");
        if (keep) {
            operator_choose(app, "KEEP");
        }
        visit_wait(app, TICKS_OF_SECONDS(15));
        assert_int_equal(app_viewport(app).rotate, keep ? 90 : 0);
    }
    assert_string_equal(stored(app, SETTING_ROTATE), "90");
    app_destroy(app);
}

TEST(the_last_game_cannot_be_hidden)
{
    struct app *app = at_page("GAMES");
    operator_choose(app, "HIDDEN GAMES");
    operator_choose(app, "GRID BOMB");
    operator_choose(app, "ASTEROID RUN");
    assert_string_equal(stored(app, SETTING_HIDDEN_GAMES), "gridbomb");
    app_destroy(app);
}

TEST(one_score_is_removed_only_after_a_yes)
{
    struct app *app = at_page("SCORES");
    const struct score_table *table = &app->core.records.scores.tables[0][0][CLASS_SOLO];
    operator_choose(app, "REMOVE ONE");
    operator_choose(app, "GRID BOMB");
    operator_choose(app, "2 ABC");
    visit_tap(app, P1(A));
    assert_int_equal(table->count, 3);
    operator_choose(app, "2 ABC");
    operator_agree(app);
    assert_int_equal(table->count, 2);
    assert_int_equal(table->entries[1].points, 100);
    app_destroy(app);
}

TEST(a_factory_reset_keeps_only_the_lifetime_audits_and_the_kind_of_monitor)
{
    struct app *app = at_page("SCORES");
    visit_set(app, SETTING_FREE_PLAY, "no");
    visit_set(app, SETTING_MONITOR, "15khz");
    visit_set(app, SETTING_PORT, "VGA-1");
    operator_choose(app, "FACTORY RESET");
    operator_agree(app);
    const struct records *records = &app->core.records;
    assert_string_equal(stored(app, SETTING_FREE_PLAY), "yes");
    assert_string_equal(stored(app, SETTING_MONITOR), "15khz");
    assert_string_equal(stored(app, SETTING_PORT), "VGA-1");
    assert_int_equal(records->scores.tables[0][0][CLASS_SOLO].count, 0);
    assert_int_equal(records->money.credits, 0);
    assert_int_equal(records->audits.period[AUDIT_COINS], 0);
    assert_int_equal(records->audits.lifetime[AUDIT_COINS], 4);
    assert_int_equal(records->audits.lifetime[AUDIT_CREDITS_CLEARED], 4);
    visit_tap(app, CONTROL_TEST);
    assert_true(visit_reads(app, "TO SET UP"));
    app_destroy(app);
}

TEST(a_job_is_asked_of_the_platform_and_its_outcome_shown)
{
    struct app *app = at_page("BACKUP");
    operator_choose(app, "RESTORE");
    assert_int_equal(app->core.machine.job.running, JOB_LIST_BACKUPS);
    visit_wait(app, TICKS_OF_SECONDS(200));
    app->core.machine.job = (struct machine_job){.outcome = "No stick."};
    assert_true(visit_reads(app, "No stick.") && visit_reads(app, "NOT DONE"));
    app_destroy(app);
}

TEST(the_lamp_test_lights_one_lamp)
{
    struct app *app = at_page("TESTS");
    operator_choose(app, "LAMP TEST");
    operator_go_to(app, "START LAMP 3");
    for (int seat = 0; seat < SEATS; seat++) {
        assert_int_equal(app->core.outputs.start_lamps[seat], seat == 2);
    }
    app_destroy(app);
}

TEST(a_port_with_no_screen_is_left_again_unless_it_is_kept)
{
    struct app *app = at_page("DISPLAY");
    app->core.machine.display.port_count = 1;
    snprintf(app->core.machine.display.ports[0], PORT_NAME_BYTES, "HDMI-A-2");
    operator_choose(app, word(ENGLISH, setting_info(SETTING_PORT)->label));
    assert_string_equal(settings_text(core_settings(&app->core), SETTING_PORT), "HDMI-A-2");
    visit_wait(app, TICKS_OF_SECONDS(15));
    assert_string_equal(settings_text(core_settings(&app->core), SETTING_PORT), "auto");
    app_destroy(app);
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
        cmocka_unit_test(a_port_with_no_screen_is_left_again_unless_it_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
