#include "cabinet/blocklist.h"
#include "cabinet/turn.h"
#include "support/operator.h"

static const struct score_table *table_of(const struct cabinet *cabinet, enum score_class class)
{
    struct table_key key = turn_table(&cabinet->turn);
    key.class = class;
    return scores_table(&cabinet->records.scores, key);
}

static struct cabinet *at_initials(void)
{
    struct cabinet *cabinet = visit_new();
    visit_start(cabinet, "gridbomb", "classic", 1);
    visit_lose(cabinet);
    visit_until(cabinet, "initials", 5);
    visit_wait(cabinet, TICKS_PER_SECOND);
    return cabinet;
}

TEST(a_score_and_its_replay_are_stored_at_game_over_before_the_initials)
{
    struct cabinet *cabinet = visit_new();
    visit_start(cabinet, "gridbomb", "classic", 1);
    visit_lose(cabinet);
    assert_screen(cabinet, "game_over");
    const struct score *score = &table_of(cabinet, CLASS_SOLO)->entries[0];
    assert_int_equal(score->points, match_points(&cabinet->turn.match));
    assert_string_equal(score->initials, "---");
    assert_int_equal(cabinet_recording_to_keep(cabinet), score->id);
    cabinet_destroy(cabinet);
}

TEST(initials_are_typed_with_one_stick_and_one_button)
{
    struct cabinet *cabinet = at_initials();
    const enum control presses[] = {P1(A), P1(DOWN), P1(A), P1(LEFT), P1(A), P1(A)};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        visit_tap(cabinet, presses[i]);
    }
    assert_screen(cabinet, "attract");
    assert_string_equal(table_of(cabinet, CLASS_SOLO)->entries[0].initials, "AKT");
    assert_true(visit_reads(cabinet, "AKT"));
    cabinet_destroy(cabinet);
}

TEST(abandoned_initials_keep_what_was_typed)
{
    struct cabinet *cabinet = at_initials();
    visit_touch_text(cabinet, "Z");
    visit_until(cabinet, "attract", 31);
    assert_string_equal(table_of(cabinet, CLASS_SOLO)->entries[0].initials, "Z--");
    cabinet_destroy(cabinet);
}

TEST(blocked_initials_never_reach_the_table)
{
    struct cabinet *cabinet = at_initials();
    visit_touch_text(cabinet, "A");
    visit_touch_text(cabinet, "5");
    visit_touch_text(cabinet, "S");
    assert_string_equal(table_of(cabinet, CLASS_SOLO)->entries[0].initials, "---");
    assert_false(blocklist_has(cabinet_settings(cabinet), "BOB"));
    visit_set(cabinet, SETTING_BLOCKED_INITIALS, "bob");
    assert_true(blocklist_has(cabinet_settings(cabinet), "B0B"));
    cabinet_destroy(cabinet);
}

TEST(initials_can_be_switched_off)
{
    struct cabinet *cabinet = visit_new();
    visit_set(cabinet, SETTING_INITIALS, "no");
    visit_start(cabinet, "gridbomb", "classic", 1);
    visit_lose(cabinet);
    visit_until(cabinet, "attract", 5);
    assert_int_equal(table_of(cabinet, CLASS_SOLO)->count, 1);
    cabinet_destroy(cabinet);
}

TEST(teams_and_continued_games_have_tables_of_their_own)
{
    for (int class = 0; class < SCORE_CLASSES; class ++) {
        struct cabinet *cabinet = visit_new();
        visit_start(cabinet, "gridbomb", "arcade",
                    class == CLASS_TEAM || class == CLASS_TEAM_CONTINUED ? 2 : 1);
        visit_lose(cabinet);
        if (class >= CLASS_CONTINUED) {
            visit_wait(cabinet, TICKS_PER_SECOND);
            visit_tap(cabinet, P1(START));
            assert_screen(cabinet, "play");
            visit_lose(cabinet);
        }
        visit_until(cabinet, "game_over", 11);
        for (int other = 0; other < SCORE_CLASSES; other++) {
            assert_int_equal(table_of(cabinet, (enum score_class)other)->count, other == class);
        }
        cabinet_destroy(cabinet);
    }
}

/* Stands in for storage, which has the last game's recording and no other. */
static void wait_with_replay(struct cabinet *cabinet, int ticks, const struct replay *replay)
{
    for (int tick = 0; tick < ticks; tick++) {
        visit_wait(cabinet, 1);
        if (cabinet_wanted_replay(cabinet)) {
            cabinet_deliver_replay(cabinet, cabinet_wanted_replay(cabinet), replay);
        }
    }
}

static void open_classic_table(struct cabinet *cabinet)
{
    const enum control presses[] = {P1(A), P1(DOWN), P1(A), P1(RIGHT)};
    visit_until(cabinet, "attract", 31);
    for (int i = 0; i < COUNT_OF(presses); i++) {
        visit_tap(cabinet, presses[i]);
    }
    while (!visit_reads(cabinet, "GRID BOMB") || !visit_reads(cabinet, "CLASSIC")) {
        visit_tap(cabinet, P1(RIGHT));
    }
}

TEST(the_attract_mode_shows_the_champions_own_game_under_their_initials)
{
    struct cabinet *cabinet = at_initials();
    visit_touch_text(cabinet, "Z");
    visit_touch_text(cabinet, "OK");
    wait_with_replay(cabinet, TICKS_OF_SECONDS(7 + 8 + 8 + 1), cabinet_recording(cabinet));
    assert_true(visit_reads(cabinet, "Z--") && visit_reads(cabinet, "REPLAY"));
    assert_int_equal(cabinet->show.match.setup.seed, cabinet->turn.match.setup.seed);
    cabinet_destroy(cabinet);
}

TEST(the_score_table_plays_an_entry_to_its_score)
{
    struct cabinet *cabinet = at_initials();
    open_classic_table(cabinet);
    wait_with_replay(cabinet, 1, cabinet_recording(cabinet));
    visit_tap(cabinet, P1(A));
    assert_ptr_equal(cabinet->screen, &SCREEN_WATCH);
    visit_wait(cabinet, cabinet->turn.match.ticks);
    assert_ptr_equal(cabinet->screen, &SCREEN_SCORES);
    assert_int_equal(match_points(&cabinet->show.match), match_points(&cabinet->turn.match));
    assert_int_equal(cabinet->show.match.summary.result, RESULT_LOST);
    cabinet_destroy(cabinet);
}

TEST(a_replay_from_other_rules_is_marked_and_not_played)
{
    struct cabinet *cabinet = at_initials();
    open_classic_table(cabinet);
    cabinet->turn.recording.rules_version++;
    wait_with_replay(cabinet, 1, cabinet_recording(cabinet));
    visit_tap(cabinet, P1(A));
    assert_ptr_equal(cabinet->screen, &SCREEN_SCORES);
    assert_true(visit_reads(cabinet, "OTHER RULES"));
    assert_int_equal(table_of(cabinet, CLASS_SOLO)->count, 1);
    cabinet_destroy(cabinet);
}

static const struct score *best_classic(const struct cabinet *cabinet)
{
    int mode = games_find_mode(games_at(0), "classic");
    return &cabinet->records.scores.tables[0][mode][CLASS_SOLO].entries[0];
}

TEST(a_game_that_is_cut_off_keeps_a_recent_score_its_replay_and_its_time)
{
    struct cabinet *cabinet = visit_new();
    visit_start(cabinet, "gridbomb", "classic", 1);
    cabinet_use_bot(cabinet, true);
    uint64_t stored_replay = 0;
    int earlier_points = 0;
    for (int tick = 0; tick < TICKS_OF_SECONDS(74); tick++) {
        visit_wait(cabinet, 1);
        uint64_t id = cabinet_recording_to_keep(cabinet);
        stored_replay = id ? id : stored_replay;
        earlier_points =
            tick == TICKS_OF_SECONDS(44) ? match_points(&cabinet->turn.match) : earlier_points;
    }
    cabinet = visit_restart(visit_restart(cabinet));
    assert_true(earlier_points > 0 && best_classic(cabinet)->points >= earlier_points);
    assert_int_equal(best_classic(cabinet)->id, stored_replay);
    assert_int_equal(best_classic(cabinet)[1].points, 0);
    assert_int_equal(cabinet->records.audits.lifetime[AUDIT_PLAY_SECONDS], 50);
    cabinet_destroy(cabinet);
}

TEST(a_cut_on_the_continue_screen_loses_no_points)
{
    struct cabinet *cabinet = visit_new();
    visit_start(cabinet, "gridbomb", "arcade", 1);
    visit_lose(cabinet);
    assert_screen(cabinet, "continue");
    int points = match_points(&cabinet->turn.match);
    cabinet = visit_restart(cabinet);
    assert_int_equal(cabinet->records.scores.tables[0][0][CLASS_SOLO].entries[0].points, points);
    cabinet_destroy(cabinet);
}

TEST(no_initials_are_asked_for_a_score_that_has_been_cleared)
{
    struct cabinet *cabinet = visit_new();
    visit_start(cabinet, "gridbomb", "classic", 1);
    visit_lose(cabinet);
    visit_until(cabinet, "initials", 10);
    visit_tap(cabinet, CONTROL_TEST);
    operator_choose(cabinet, "SCORES");
    operator_choose(cabinet, "CLEAR ALL");
    operator_agree(cabinet);
    visit_tap(cabinet, CONTROL_TEST);
    assert_screen(cabinet, "attract");
    cabinet_destroy(cabinet);
}

TEST(lost_records_are_announced_until_the_owner_has_been_in_the_menu)
{
    struct cabinet *cabinet = visit_new();
    cabinet->records.lost = true;
    cabinet = visit_restart(cabinet);
    visit_wait(cabinet, TICKS_OF_SECONDS(200));
    assert_true(visit_reads(cabinet, "RECORDS WERE LOST") && machine_problem(&cabinet->machine, 0));
    visit_tap(cabinet, CONTROL_TEST);
    visit_tap(cabinet, CONTROL_TEST);
    assert_false(visit_reads(cabinet, "RECORDS WERE LOST") ||
                 machine_problem(&cabinet->machine, 0));
    cabinet_destroy(cabinet);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
