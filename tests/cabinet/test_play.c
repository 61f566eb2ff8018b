#include "cabinet/standing.h"
#include "support/visitor.h"

static struct app *playing(const char *game, const char *mode, int players)
{
    struct app *app = visit_new();
    visit_start(app, game, mode, players);
    return app;
}

TEST(a_press_moves_the_player_in_the_very_next_tick)
{
    struct app *app = playing("asteroid-run", "classic", 1);
    struct vec before = session_of(app)->match.summary.players[0].position;
    visit_hold(app, P1(UP), true);
    visit_wait(app, 1);
    assert_true(vec_length(vec_sub(session_of(app)->match.summary.players[0].position, before)) >
                0);
    app_destroy(app);
}

TEST(the_button_that_chose_the_game_drops_no_bomb)
{
    struct app *app = visit_new();
    visit_tap(app, P1(A));
    visit_hold(app, P1(A), true);
    visit_wait(app, 30);
    assert_screen(app, "play");
    assert_int_equal(session_of(app)->recording.last[0].buttons, 0);
    visit_hold(app, P1(A), false);
    visit_wait(app, 3);
    visit_hold(app, P1(A), true);
    visit_wait(app, 1);
    assert_int_equal(session_of(app)->recording.last[0].buttons, BUTTON_A);
    app_destroy(app);
}

TEST(pause_stops_the_game_and_holds_the_music)
{
    struct app *app = playing("gridbomb", "classic", 1);
    visit_wait(app, 30);
    visit_tap(app, CONTROL_PAUSE);
    visit_wait(app, 100);
    assert_true(visit_reads(app, "PAUSED"));
    assert_int_equal(session_of(app)->match.ticks, 30);
    assert_true(app->core.cues.music && app->core.cues.music_paused);
    visit_tap(app, CONTROL_PAUSE);
    assert_screen(app, "play");
    app_destroy(app);
}

TEST(holding_start_reaches_the_pause_window_with_its_mutes_and_quit)
{
    struct app *app = playing("gridbomb", "classic", 1);
    visit_hold(app, P1(START), true);
    assert_int_equal(visit_until(app, "paused", 2), TICKS_PER_SECOND);
    visit_hold(app, P1(START), false);
    for (int row = 0; row < 2; row++) {
        visit_tap(app, P1(DOWN));
        visit_tap(app, P1(A));
    }
    assert_true(visit_reads(app, "MUSIC OFF") && visit_reads(app, "EFFECTS OFF"));
    visit_tap(app, P1(DOWN));
    visit_tap(app, P1(A));
    assert_screen(app, "game_over");
    app_destroy(app);
}

TEST(music_and_effects_mute_separately)
{
    for (int effects = 0; effects < 2; effects++) {
        struct app *app = playing("asteroid-run", "classic", 1);
        visit_tap(app, effects ? CONTROL_MUTE_EFFECTS : CONTROL_MUTE_MUSIC);
        visit_hold(app, P1(A), true);
        visit_wait(app, 1);
        assert_int_equal(app->core.cues.count == 0, effects);
        assert_int_equal(app->core.cues.music != NULL, effects);
        app_destroy(app);
    }
}

TEST(start_joins_an_arcade_game_while_it_has_room_and_never_a_classic_one)
{
    struct app *app = playing("gridbomb", "arcade", 1);
    visit_tap(app, P3(START));
    visit_tap(app, P2(START));
    assert_int_equal(match_people(&session_of(app)->match), 1 | 1 << 2);
    assert_int_equal(session_table(session_of(app)).class, CLASS_TEAM);
    visit_start(app, "gridbomb", "classic", 1);
    visit_tap(app, P2(START));
    assert_int_equal(match_people(&session_of(app)->match), 1);
    app_destroy(app);
}

TEST(the_lobby_gathers_players_and_sets_the_bots_strength)
{
    struct app *app = visit_new();
    const enum control presses[] = {P1(START), P1(RIGHT), P1(START),
                                    P3(START), P1(RIGHT), P1(START)};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        visit_tap(app, presses[i]);
    }
    assert_string_equal(session_of(app)->match.mode->id, "battle");
    assert_int_equal(match_people(&session_of(app)->match), 1 | 1 << 2);
    assert_int_equal(session_of(app)->match.setup.difficulty, DIFFICULTY_HARD);
    app_destroy(app);
}

TEST(continue_counts_ten_seconds_and_ignores_mashing)
{
    struct app *app = playing("gridbomb", "arcade", 1);
    visit_lose(app);
    assert_screen(app, "continue");
    visit_tap(app, P1(A));
    visit_hold(app, P1(START), true);
    assert_int_equal(visit_until(app, "game_over", 11), TICKS_OF_SECONDS(10) - 6);
    app_destroy(app);
}

TEST(game_over_and_initials_want_a_fresh_press_after_a_second)
{
    struct app *app = playing("gridbomb", "classic", 1);
    visit_lose(app);
    for (int screen = 0; screen < 2; screen++) {
        const struct screen *before = app->cabinet.screen;
        for (int tap = 0; tap < 7; tap++) {
            visit_tap(app, P1(A));
        }
        visit_hold(app, P1(A), true);
        visit_wait(app, TICKS_PER_SECOND);
        assert_ptr_equal(app->cabinet.screen, before);
        assert_string_equal(((struct keypad *)app->cabinet.states[SCREEN_INITIALS])->text, "");
        visit_hold(app, P1(A), false);
        visit_wait(app, 3);
        visit_tap(app, P1(A));
    }
    assert_string_equal(((struct keypad *)app->cabinet.states[SCREEN_INITIALS])->text, "A");
    app_destroy(app);
}

TEST(an_abandoned_game_warns_then_ends_with_its_score_kept_and_mutes_undone)
{
    struct app *app = playing("gridbomb", "classic", 1);
    visit_set(app, SETTING_IDLE_SECONDS, "10");
    app_use_bot(app, true);
    visit_wait(app, TICKS_OF_SECONDS(30));
    app_use_bot(app, false);
    visit_tap(app, CONTROL_MUTE_MUSIC);
    visit_wait(app, TICKS_OF_SECONDS(11));
    assert_true(visit_reads(app, "THE GAME ENDS IN 9"));
    visit_until(app, "attract", 15);
    assert_int_equal(scores_table(&app->core.records.scores, session_table(session_of(app)))->count,
                     1);
    assert_false(app->core.mutes.music);
    app_destroy(app);
}

TEST(a_player_who_only_holds_fire_is_not_taken_for_gone)
{
    struct app *app = playing("asteroid-run", "classic", 1);
    visit_set(app, SETTING_IDLE_SECONDS, "10");
    visit_hold(app, P1(A), true);
    visit_wait(app, 1);
    assert_int_equal(screen_ticks_left(app->cabinet.screen, &app->core), TICKS_OF_SECONDS(50));
    app_destroy(app);
}

TEST(a_game_waits_while_the_operator_is_in_the_service_menu)
{
    struct app *app = playing("gridbomb", "classic", 1);
    visit_tap(app, CONTROL_TEST);
    assert_screen(app, "service");
    visit_tap(app, CONTROL_TEST);
    assert_screen(app, "paused");
    assert_int_equal(session_of(app)->match.ticks, 0);
    app_destroy(app);
}

TEST(the_bot_plays_each_game_through_to_its_victory_screen)
{
    struct app *app = visit_new();
    app_use_bot(app, true);
    for (int game = 0; game < games_count(); game++) {
        for (int attempt = 0; attempt == 0 || !visit_reads(app, "VICTORY!"); attempt++) {
            assert_true(attempt < 5);
            visit_start(app, games_at(game)->id, "classic", 1);
            visit_until(app, "game_over", 3600);
        }
        assert_int_equal(session_of(app)->match.summary.result, RESULT_WON);
        assert_true(standing_of(session_of(app), &app->core).rank >= 0);
    }
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_moves_the_player_in_the_very_next_tick),
        cmocka_unit_test(the_button_that_chose_the_game_drops_no_bomb),
        cmocka_unit_test(pause_stops_the_game_and_holds_the_music),
        cmocka_unit_test(holding_start_reaches_the_pause_window_with_its_mutes_and_quit),
        cmocka_unit_test(music_and_effects_mute_separately),
        cmocka_unit_test(start_joins_an_arcade_game_while_it_has_room_and_never_a_classic_one),
        cmocka_unit_test(the_lobby_gathers_players_and_sets_the_bots_strength),
        cmocka_unit_test(continue_counts_ten_seconds_and_ignores_mashing),
        cmocka_unit_test(game_over_and_initials_want_a_fresh_press_after_a_second),
        cmocka_unit_test(an_abandoned_game_warns_then_ends_with_its_score_kept_and_mutes_undone),
        cmocka_unit_test(a_player_who_only_holds_fire_is_not_taken_for_gone),
        cmocka_unit_test(a_game_waits_while_the_operator_is_in_the_service_menu),
        cmocka_unit_test(the_bot_plays_each_game_through_to_its_victory_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
