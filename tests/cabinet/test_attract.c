#include <stdio.h>

#include "support/visitor.h"

#define CYCLE_TICKS TICKS_OF_SECONDS(attract_cycle_seconds(&app->core))

TEST(two_presses_of_start_begin_an_arcade_game_for_that_seat)
{
    struct app *app = visit_new();
    visit_tap(app, P3(START));
    assert_screen(app, "menu");
    visit_tap(app, P3(START));
    assert_screen(app, "play");
    assert_string_equal(session_of(app)->match.mode->id, "arcade");
    assert_int_equal(match_people(&session_of(app)->match), 1 << 2);
    app_destroy(app);
}

TEST(a_cycle_shows_each_games_card_demo_and_top_ten_and_always_says_what_to_do)
{
    struct app *app = visit_new();
    int seconds[2][ATTRACT_SCORES + 1] = {0};
    while (attract_of(app)->cycle == 0) {
        assert_true(visit_reads(app, "PRESS START"));
        visit_wait(app, TICKS_PER_SECOND);
        seconds[attract_of(app)->table.game][attract_of(app)->page]++;
    }
    for (int game = 0; game < 2; game++) {
        assert_int_equal(seconds[game][ATTRACT_HOW_TO], 8);
        assert_int_equal(seconds[game][ATTRACT_DEMO], 25);
        assert_int_equal(seconds[game][ATTRACT_SCORES], 7);
    }
    assert_true(match_points(&app->cabinet.shared.playback.match) > 0);
    assert_int_equal(app->core.records.scores.last_id, 0);
    assert_int_equal(app->core.records.audits.lifetime[AUDIT_PLAYS], 0);
    app_destroy(app);
}

TEST(any_control_opens_the_menu_which_gives_up_after_thirty_seconds)
{
    struct app *app = visit_new();
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (control != CONTROL_TEST && control != CONTROL_TILT) {
            cabinet_open(&app->cabinet, &app->core, SCREEN_ATTRACT);
            visit_tap(app, (enum control)control);
            assert_screen(app, "menu");
        }
    }
    assert_in_range(visit_until(app, "attract", 31), 1795, 1800);
    app_destroy(app);
}

TEST(attract_sound_can_be_switched_off)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_ATTRACT_SOUND, "no");
    for (int tick = 0; tick < CYCLE_TICKS; tick++) {
        visit_wait(app, 1);
        assert_int_equal(app->core.cues.count, 0);
        assert_null(app->core.cues.music);
    }
    app_destroy(app);
}

TEST(a_hidden_game_is_neither_shown_nor_offered)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_HIDDEN_GAMES, "gridbomb");
    while (attract_of(app)->cycle == 0) {
        visit_wait(app, TICKS_PER_SECOND);
        assert_false(visit_reads(app, "GRID BOMB"));
    }
    visit_tap(app, P1(START));
    assert_false(visit_reads(app, "GRID BOMB"));
    visit_tap(app, P1(START));
    assert_string_equal(session_of(app)->match.game->id, "asteroid-run");
    app_destroy(app);
}

TEST(the_screen_sleeps_when_idle_and_wakes_on_a_control)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_SLEEP_MINUTES, "1");
    visit_wait(app, TICKS_OF_SECONDS(59));
    assert_false(app->core.outputs.screen_asleep);
    visit_wait(app, TICKS_OF_SECONDS(2));
    assert_true(app->core.outputs.screen_asleep);
    assert_false(visit_reads(app, ""));
    visit_tap(app, P2(LEFT));
    assert_false(app->core.outputs.screen_asleep);
    assert_screen(app, "menu");
    app_destroy(app);
}

TEST(every_notice_is_shown_at_start_however_many_there_are)
{
    struct app *app = visit_new();
    visit_monitor(app, 320, 240);
    snprintf(app->core.machine.storage.notice, MESSAGE_BYTES, "The storage is new.");
    for (int i = 0; i < MACHINE_SETTINGS_PROBLEMS; i++) {
        snprintf(app->core.machine.settings_problems[i], MESSAGE_BYTES, "%0180d last%d", 0, i);
    }
    assert_true(visit_reads(app, "The storage is new."));
    for (int i = 0; i < MACHINE_SETTINGS_PROBLEMS; i++) {
        char ending[16];
        snprintf(ending, sizeof ending, "last%d", i);
        while (!visit_reads(app, ending)) {
            assert_int_equal(attract_of(app)->page, ATTRACT_NOTICES);
            visit_wait(app, TICKS_PER_SECOND);
        }
    }
    visit_wait(app, TICKS_OF_SECONDS(13));
    assert_int_equal(attract_of(app)->page, ATTRACT_TITLE);
    app_destroy(app);
}

TEST(a_stuck_switch_is_named_and_does_not_hold_off_attract_mode)
{
    struct app *app = visit_new();
    visit_hold(app, P2(RIGHT), true);
    visit_wait(app, TICKS_OF_SECONDS(61));
    assert_screen(app, "attract");
    assert_string_equal(machine_problem(&app->core.machine, 0), "the p2.right switch is stuck");
    assert_true(visit_reads(app, "STUCK"));
    visit_hold(app, P2(RIGHT), false);
    visit_wait(app, 3);
    assert_null(machine_problem(&app->core.machine, 0));
    app_destroy(app);
}

TEST(time_switched_on_is_the_only_write_and_comes_every_ten_minutes)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_SLEEP_MINUTES, "1");
    uint64_t revision = app->core.records.revision;
    visit_wait(app, TICKS_OF_SECONDS(35 * 60));
    assert_int_equal(app->core.records.revision - revision, 3);
    assert_int_equal(app->core.records.audits.lifetime[AUDIT_ON_SECONDS], 35 * 60);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_presses_of_start_begin_an_arcade_game_for_that_seat),
        cmocka_unit_test(a_cycle_shows_each_games_card_demo_and_top_ten_and_always_says_what_to_do),
        cmocka_unit_test(any_control_opens_the_menu_which_gives_up_after_thirty_seconds),
        cmocka_unit_test(attract_sound_can_be_switched_off),
        cmocka_unit_test(a_hidden_game_is_neither_shown_nor_offered),
        cmocka_unit_test(the_screen_sleeps_when_idle_and_wakes_on_a_control),
        cmocka_unit_test(every_notice_is_shown_at_start_however_many_there_are),
        cmocka_unit_test(a_stuck_switch_is_named_and_does_not_hold_off_attract_mode),
        cmocka_unit_test(time_switched_on_is_the_only_write_and_comes_every_ten_minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
