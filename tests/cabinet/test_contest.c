#include "support/visitor.h"

static struct app *cabinet_with_contest(void)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_CONTEST_MODE, "gridbomb/arcade");
    visit_set(app, SETTING_CONTEST_NAME, "SPRING CUP");
    visit_wait(app, 2);
    return app;
}

static const struct score_table *entries_of(struct app *app)
{
    return scores_table(&app->core.records.scores, app->core.records.contest.table);
}

static void enter(struct app *app)
{
    visit_tap(app, P1(START));
    assert_true(visit_reads(app, "ENTER THE CONTEST"));
    visit_tap(app, P1(START));
    assert_screen(app, "play");
}

TEST(every_entry_is_the_same_game_whatever_the_owner_changes)
{
    struct app *app = cabinet_with_contest();
    enter(app);
    struct game_setup first = session_of(app)->match.setup;
    visit_set(app, SETTING_LIVES, "9");
    visit_set(app, SETTING_DIFFICULTY, "easy");
    app = visit_restart(app);
    visit_wait(app, 2);
    enter(app);
    struct game_setup second = session_of(app)->match.setup;
    assert_int_equal(second.seed, first.seed);
    assert_int_equal(second.lives, first.lives);
    assert_int_equal(second.difficulty, first.difficulty);
    app_destroy(app);
}

TEST(nobody_joins_slows_or_continues_an_entry_and_it_has_its_own_table)
{
    struct app *app = cabinet_with_contest();
    enter(app);
    visit_tap(app, P2(START));
    assert_int_equal(match_people(&session_of(app)->match), 1);
    visit_tap(app, CONTROL_PAUSE);
    assert_false(visit_reads(app, "SLOWER"));
    visit_tap(app, CONTROL_PAUSE);
    visit_lose(app);
    assert_screen(app, "game_over");
    assert_int_equal(entries_of(app)->count, 1);
    struct table_key usual = app->core.records.contest.table;
    usual.class = CLASS_SOLO;
    assert_int_equal(scores_table(&app->core.records.scores, usual)->count, 0);
    app_destroy(app);
}

TEST(a_contest_is_entered_by_touch_alone)
{
    struct app *app = cabinet_with_contest();
    visit_touch(app, vec(1, 1));
    visit_touch_text(app, "ENTER THE CONTEST");
    assert_screen(app, "play");
    assert_true(session_of(app)->contest);
    app_destroy(app);
}

static void wait_for_page(struct app *app, enum attract_page page)
{
    for (int i = 0; i < 300 && attract_of(app)->page != page; i++) {
        visit_wait(app, TICKS_PER_SECOND);
    }
    assert_int_equal(attract_of(app)->page, page);
}

TEST(its_table_and_its_leaders_game_lead_the_attract_mode)
{
    static struct replay recording;
    struct app *app = cabinet_with_contest();
    enter(app);
    visit_lose(app);
    recording = session_of(app)->recording;
    app = visit_restart(app);
    visit_wait(app, 2);
    assert_int_equal(attract_of(app)->page, ATTRACT_CONTEST);
    assert_true(visit_reads(app, "SPRING CUP"));
    assert_int_equal(app_wanted_replay(app), entries_of(app)->entries[0].id);
    app_deliver_replay(app, app_wanted_replay(app), &recording);
    wait_for_page(app, ATTRACT_DEMO);
    assert_true(app->cabinet.shared.playback.replaying);
    assert_int_equal(app->cabinet.shared.playback.match.setup.seed, app->core.records.contest.seed);
    wait_for_page(app, ATTRACT_TITLE);
    app_destroy(app);
}

TEST(ending_it_shows_the_winner_also_after_a_cut)
{
    struct app *app = cabinet_with_contest();
    struct records *records = &app->core.records;
    scores_enter(&records->scores, scores_table(&records->scores, records->contest.table),
                 (struct score){.initials = "ABC", .points = 500});
    visit_set(app, SETTING_CONTEST_MODE, "none");
    visit_wait(app, 1);
    app = visit_restart(app);
    visit_wait(app, TICKS_OF_SECONDS(3));
    assert_true(visit_reads(app, "ABC WINS!"));
    visit_tap(app, P1(START));
    assert_false(visit_reads(app, "ENTER THE CONTEST"));
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_is_the_same_game_whatever_the_owner_changes),
        cmocka_unit_test(nobody_joins_slows_or_continues_an_entry_and_it_has_its_own_table),
        cmocka_unit_test(a_contest_is_entered_by_touch_alone),
        cmocka_unit_test(its_table_and_its_leaders_game_lead_the_attract_mode),
        cmocka_unit_test(ending_it_shows_the_winner_also_after_a_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
