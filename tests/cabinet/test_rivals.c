/* Matches among rivals: teams, the winner who stays on, and who is only watching. */
#include "support/visitor.h"

static struct app *in_the_lobby(int coins)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_FREE_PLAY, "no");
    for (int coin = 0; coin < coins; coin++) {
        visit_tap(app, CONTROL_COIN1);
    }
    visit_touch_text(app, "GRID BOMB");
    for (int step = 0; step < 4; step++) {
        visit_tap(app, P1(RIGHT));
    }
    visit_tap(app, P1(START));
    assert_int_equal(app->cabinet.id, SCREEN_LOBBY);
    return app;
}

/* As if the first seat had just won the match. */
static void win(struct app *app)
{
    struct game_summary *summary = &session_of(app)->match.summary;
    summary->result = RESULT_WON;
    summary->winner = 0;
    cabinet_open(&app->cabinet, &app->core, SCREEN_GAME_OVER);
    visit_until(app, "menu", 10);
    assert_true(visit_reads(app, "WINNER STAYS ON"));
}

TEST(each_way_to_form_teams_reaches_the_game)
{
    const char *const labels[] = {"EVERYONE ALONE", "1+2 AGAINST 3+4", "1+3 AGAINST 2+4",
                                  "1+4 AGAINST 2+3"};
    const uint8_t teams[][SEATS] = {{0, 0, 0, 0}, {1, 1, 2, 2}, {1, 2, 1, 2}, {1, 2, 2, 1}};
    for (int choice = 0; choice < COUNT_OF(labels); choice++) {
        struct app *app = in_the_lobby(1);
        visit_tap(app, P1(UP));
        for (int press = 0; press < choice; press++) {
            visit_tap(app, P1(A));
        }
        assert_true(visit_reads(app, labels[choice]));
        visit_tap(app, P1(DOWN));
        visit_tap(app, P1(START));
        assert_memory_equal(session_of(app)->match.setup.teams, teams[choice], SEATS);
        app_destroy(app);
    }
}

TEST(the_winner_pays_nothing_against_a_challenger_but_never_plays_bots_for_free)
{
    struct app *app = in_the_lobby(1);
    visit_tap(app, P1(START));
    win(app);
    visit_tap(app, P1(START));
    visit_tap(app, P2(START));
    assert_screen(app, "menu");
    visit_tap(app, CONTROL_COIN1);
    visit_tap(app, P2(START));
    visit_tap(app, P1(START));
    assert_int_equal(match_people(&session_of(app)->match), 3);
    assert_int_equal(app->core.records.audits.lifetime[AUDIT_CREDITS_USED], 2);
    win(app);
    visit_until(app, "attract", 13);
    app_destroy(app);
}

TEST(someone_who_is_knocked_out_is_not_idle)
{
    struct app *app = visit_new();
    visit_start(app, "asteroid-run", "versus", 1);
    const struct game_player *player = &session_of(app)->match.summary.players[0];
    int watched = 0, played = 0;
    while (played < TICKS_OF_SECONDS(29) && !session_of(app)->match.summary.result) {
        assert_int_equal(app->core.idle_ticks, played);
        *(player->waiting ? &watched : &played) += 1;
        visit_wait(app, 1);
    }
    assert_true(watched > TICKS_OF_SECONDS(12));
    app_destroy(app);
}

TEST(a_game_that_scores_nothing_ends_after_three_minutes_and_a_warning)
{
    struct app *app = visit_new();
    visit_start(app, "gridbomb", "classic", 1);
    visit_tap(app, CONTROL_PAUSE);
    while (app->core.tick < TICKS_OF_SECONDS(179)) {
        visit_tap(app, P1(DOWN));
    }
    assert_false(visit_reads(app, "ENDS IN"));
    visit_wait(app, TICKS_OF_SECONDS(4));
    assert_true(visit_reads(app, "ENDS IN"));
    visit_tap(app, CONTROL_PAUSE);
    assert_true(visit_reads(app, "SCORE, OR IT ENDS IN"));
    visit_until(app, "game_over", 12);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_to_form_teams_reaches_the_game),
        cmocka_unit_test(
            the_winner_pays_nothing_against_a_challenger_but_never_plays_bots_for_free),
        cmocka_unit_test(someone_who_is_knocked_out_is_not_idle),
        cmocka_unit_test(a_game_that_scores_nothing_ends_after_three_minutes_and_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
