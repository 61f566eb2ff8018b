#include <stdio.h>

#include "cabinet/blocklist.h"
#include "cabinet/standing.h"
#include "support/operator.h"

static const struct score_table *table_of(struct app *app, enum score_class class)
{
    struct table_key key = session_table(session_of(app));
    key.class = class;
    return scores_table(&app->core.records.scores, key);
}

static struct app *at_initials(void)
{
    struct app *app = visit_new();
    visit_start(app, "gridbomb", "classic", 1);
    visit_lose(app);
    visit_until(app, "initials", 5);
    visit_wait(app, TICKS_PER_SECOND);
    return app;
}

TEST(a_score_and_its_replay_are_stored_at_game_over_before_the_initials)
{
    struct app *app = visit_new();
    visit_start(app, "gridbomb", "classic", 1);
    visit_lose(app);
    assert_screen(app, "game_over");
    const struct score *score = &table_of(app, CLASS_SOLO)->entries[0];
    assert_int_equal(score->points, match_points(&session_of(app)->match));
    assert_string_equal(score->initials, "---");
    assert_int_equal(app_recording_to_keep(app), score->id);
    app_destroy(app);
}

TEST(initials_are_typed_with_one_stick_and_one_button)
{
    struct app *app = at_initials();
    const enum control presses[] = {P1(A), P1(DOWN), P1(A), P1(LEFT), P1(A), P1(A)};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        visit_tap(app, presses[i]);
    }
    assert_screen(app, "attract");
    assert_string_equal(table_of(app, CLASS_SOLO)->entries[0].initials, "AKT");
    assert_true(visit_reads(app, "AKT"));
    app_destroy(app);
}

TEST(abandoned_initials_keep_what_was_typed)
{
    struct app *app = at_initials();
    visit_touch_text(app, "Z");
    visit_until(app, "attract", 31);
    assert_string_equal(table_of(app, CLASS_SOLO)->entries[0].initials, "Z--");
    app_destroy(app);
}

TEST(blocked_initials_never_reach_the_table)
{
    struct app *app = at_initials();
    visit_touch_text(app, "A");
    visit_touch_text(app, "5");
    visit_touch_text(app, "S");
    assert_string_equal(table_of(app, CLASS_SOLO)->entries[0].initials, "---");
    assert_false(blocklist_has(core_settings(app_core(app)), "BOB"));
    visit_set(app, SETTING_BLOCKED_INITIALS, "bob");
    assert_true(blocklist_has(core_settings(app_core(app)), "B0B"));
    app_destroy(app);
}

TEST(initials_can_be_switched_off)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_INITIALS, "no");
    visit_start(app, "gridbomb", "classic", 1);
    visit_lose(app);
    visit_until(app, "attract", 5);
    assert_int_equal(table_of(app, CLASS_SOLO)->count, 1);
    app_destroy(app);
}

TEST(teams_and_continued_games_have_tables_of_their_own)
{
    for (int class = 0; class < CLASS_CONTEST; class ++) {
        struct app *app = visit_new();
        visit_start(app, "gridbomb", "arcade",
                    class == CLASS_TEAM || class == CLASS_TEAM_CONTINUED ? 2 : 1);
        visit_lose(app);
        if (class >= CLASS_CONTINUED) {
            visit_wait(app, TICKS_PER_SECOND);
            visit_tap(app, P1(START));
            assert_screen(app, "play");
            visit_lose(app);
        }
        visit_until(app, "game_over", 11);
        for (int other = 0; other < SCORE_CLASSES; other++) {
            assert_int_equal(table_of(app, (enum score_class)other)->count, other == class);
        }
        app_destroy(app);
    }
}

/* Stands in for storage, which has the last game's recording and no other. */
static void wait_with_replay(struct app *app, int ticks, const struct replay *replay)
{
    for (int tick = 0; tick < ticks; tick++) {
        visit_wait(app, 1);
        if (app_wanted_replay(app)) {
            app_deliver_replay(app, app_wanted_replay(app), replay);
        }
    }
}

static void open_classic_table(struct app *app)
{
    const enum control presses[] = {P1(A), P1(DOWN), P1(A), P1(RIGHT)};
    visit_until(app, "attract", 31);
    for (int i = 0; i < COUNT_OF(presses); i++) {
        visit_tap(app, presses[i]);
    }
    while (!visit_reads(app, "GRID BOMB") || !visit_reads(app, "CLASSIC")) {
        visit_tap(app, P1(RIGHT));
    }
}

TEST(the_attract_mode_shows_the_champions_own_game_under_their_initials)
{
    struct app *app = at_initials();
    visit_touch_text(app, "Z");
    visit_touch_text(app, "OK");
    for (int second = 0; second < 60 && attract_of(app)->page != ATTRACT_DEMO; second++) {
        wait_with_replay(app, TICKS_PER_SECOND, app_recording(app));
    }
    assert_true(visit_reads(app, "Z--") && visit_reads(app, "REPLAY"));
    assert_int_equal(app->cabinet.shared.playback.match.setup.seed,
                     session_of(app)->match.setup.seed);
    app_destroy(app);
}

TEST(the_score_table_plays_an_entry_to_its_score)
{
    struct app *app = at_initials();
    open_classic_table(app);
    wait_with_replay(app, 1, app_recording(app));
    visit_tap(app, P1(A));
    assert_int_equal(app->cabinet.id, SCREEN_WATCH);
    visit_wait(app, session_of(app)->match.ticks);
    assert_int_equal(app->cabinet.id, SCREEN_TOP_TENS);
    assert_int_equal(match_points(&app->cabinet.shared.playback.match),
                     match_points(&session_of(app)->match));
    assert_int_equal(app->cabinet.shared.playback.match.summary.result, RESULT_LOST);
    app_destroy(app);
}

TEST(a_replay_from_other_rules_is_marked_and_not_played)
{
    struct app *app = at_initials();
    open_classic_table(app);
    session_of(app)->recording.setup.edition++;
    wait_with_replay(app, 1, app_recording(app));
    visit_tap(app, P1(A));
    assert_int_equal(app->cabinet.id, SCREEN_TOP_TENS);
    assert_true(visit_reads(app, "OTHER RULES"));
    assert_int_equal(table_of(app, CLASS_SOLO)->count, 1);
    app_destroy(app);
}

static const struct score *best_classic(const struct app *app)
{
    int mode = games_find_mode(games_at(0), "classic");
    return &app->core.records.scores.tables[0][mode][CLASS_SOLO].entries[0];
}

TEST(a_game_that_is_cut_off_keeps_a_recent_score_its_replay_and_its_time)
{
    struct app *app = visit_new();
    visit_start(app, "gridbomb", "classic", 1);
    app_use_bot(app, true);
    uint64_t stored_replay = 0;
    int earlier_points = 0;
    for (int tick = 0; tick < TICKS_OF_SECONDS(74); tick++) {
        visit_wait(app, 1);
        uint64_t id = app_recording_to_keep(app);
        stored_replay = id ? id : stored_replay;
        earlier_points =
            tick == TICKS_OF_SECONDS(44) ? match_points(&session_of(app)->match) : earlier_points;
    }
    app = visit_restart(visit_restart(app));
    assert_true(earlier_points > 0 && best_classic(app)->points >= earlier_points);
    assert_int_equal(best_classic(app)->id, stored_replay);
    assert_int_equal(best_classic(app)[1].points, 0);
    assert_int_equal(app->core.records.audits.lifetime[AUDIT_PLAY_SECONDS], 50);
    app_destroy(app);
}

TEST(a_cut_on_the_continue_screen_loses_no_points)
{
    struct app *app = visit_new();
    visit_start(app, "gridbomb", "arcade", 1);
    visit_lose(app);
    assert_screen(app, "continue");
    int points = match_points(&session_of(app)->match);
    app = visit_restart(app);
    assert_int_equal(app->core.records.scores.tables[0][0][CLASS_SOLO].entries[0].points, points);
    app_destroy(app);
}

TEST(no_initials_are_asked_for_a_score_that_has_been_cleared)
{
    struct app *app = visit_new();
    visit_start(app, "gridbomb", "classic", 1);
    visit_lose(app);
    visit_until(app, "initials", 10);
    visit_tap(app, CONTROL_TEST);
    operator_choose(app, "SCORES");
    operator_choose(app, "CLEAR ALL");
    operator_agree(app);
    visit_tap(app, CONTROL_TEST);
    assert_screen(app, "attract");
    app_destroy(app);
}

TEST(lost_records_are_announced_until_the_owner_has_been_in_the_menu)
{
    struct app *app = visit_new();
    app->core.records.lost = true;
    app = visit_restart(app);
    visit_wait(app, TICKS_OF_SECONDS(200));
    assert_true(visit_reads(app, "RECORDS WERE LOST") && machine_problem(&app->core.machine, 0));
    visit_tap(app, CONTROL_TEST);
    visit_tap(app, CONTROL_TEST);
    assert_false(visit_reads(app, "RECORDS WERE LOST") || machine_problem(&app->core.machine, 0));
    app_destroy(app);
}

TEST(house_scores_fill_the_free_places_and_are_never_stored)
{
    struct app *app = visit_new();
    struct table_key key = {.game = 1};
    const struct game_mode *mode = &games_at(1)->modes[0];
    struct score_table *stored = scores_table(&app->core.records.scores, key);
    assert_int_equal(standing_table(&app->core, key).entries[0].points, mode->house_points);
    for (int real = 1; real <= TOP_SCORES; real++) {
        scores_enter(&app->core.records.scores, stored, (struct score){.points = real});
        struct score_table shown = standing_table(&app->core, key);
        assert_int_equal(shown.count, TOP_SCORES);
        assert_int_equal(stored->count, real);
        assert_int_equal(shown.entries[TOP_SCORES - real].points, real);
    }
    app_destroy(app);
}

TEST(the_result_says_how_close_the_next_rank_was)
{
    struct app *app = visit_new();
    visit_start(app, "asteroid-run", "classic", 1);
    app_use_bot(app, true);
    visit_wait(app, TICKS_OF_SECONDS(5));
    cabinet_open(&app->cabinet, &app->core, SCREEN_GAME_OVER);
    struct score_table shown = standing_table(&app->core, session_table(session_of(app)));
    char line[64];
    snprintf(line, sizeof line, "%d SHORT OF RANK 9",
             shown.entries[8].points - shown.entries[9].points);
    assert_true(visit_reads(app, "RANK 10") && visit_reads(app, line));
    app_destroy(app);
}

TEST(a_solo_score_is_kept_with_its_replay_and_initials_when_a_stranger_joins)
{
    struct app *app = visit_new();
    const struct score_table *tables = app->core.records.scores.tables[0][0];
    visit_start(app, "gridbomb", "arcade", 1);
    app_use_bot(app, true);
    while (match_points(&session_of(app)->match) == 0) {
        visit_wait(app, 1);
    }
    int alone = match_points(&session_of(app)->match);
    visit_hold(app, P2(START), true);
    visit_wait(app, 1);
    assert_int_equal(tables[CLASS_SOLO].entries[0].points, alone);
    assert_int_equal(tables[CLASS_SOLO].entries[0].id, app_recording_to_keep(app));
    visit_hold(app, P2(START), false);
    visit_lose(app);
    visit_until(app, "initials", 30);
    visit_wait(app, TICKS_PER_SECOND);
    visit_tap(app, P1(A));
    app = visit_restart(app);
    tables = app->core.records.scores.tables[0][0];
    for (int class = CLASS_SOLO; class <= CLASS_TEAM; class ++) {
        assert_int_equal(tables[class].count, 1);
        assert_string_equal(tables[class].entries[0].initials, "A--");
    }
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_and_its_replay_are_stored_at_game_over_before_the_initials),
        cmocka_unit_test(initials_are_typed_with_one_stick_and_one_button),
        cmocka_unit_test(abandoned_initials_keep_what_was_typed),
        cmocka_unit_test(blocked_initials_never_reach_the_table),
        cmocka_unit_test(initials_can_be_switched_off),
        cmocka_unit_test(teams_and_continued_games_have_tables_of_their_own),
        cmocka_unit_test(the_attract_mode_shows_the_champions_own_game_under_their_initials),
        cmocka_unit_test(the_score_table_plays_an_entry_to_its_score),
        cmocka_unit_test(a_replay_from_other_rules_is_marked_and_not_played),
        cmocka_unit_test(a_game_that_is_cut_off_keeps_a_recent_score_its_replay_and_its_time),
        cmocka_unit_test(a_cut_on_the_continue_screen_loses_no_points),
        cmocka_unit_test(no_initials_are_asked_for_a_score_that_has_been_cleared),
        cmocka_unit_test(lost_records_are_announced_until_the_owner_has_been_in_the_menu),
        cmocka_unit_test(house_scores_fill_the_free_places_and_are_never_stored),
        cmocka_unit_test(the_result_says_how_close_the_next_rank_was),
        cmocka_unit_test(a_solo_score_is_kept_with_its_replay_and_initials_when_a_stranger_joins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
