/* The limits that keep a queue moving. */
#include "support/visitor.h"

static struct app *game_with(enum setting setting, const char *value)
{
    struct app *app = visit_new();
    visit_set(app, setting, value);
    visit_start(app, "gridbomb", "arcade", 1);
    return app;
}

TEST(a_turn_is_counted_down_and_ends_with_its_score)
{
    struct app *app = game_with(SETTING_MAX_MINUTES, "1");
    app_use_bot(app, true);
    visit_wait(app, TICKS_OF_SECONDS(15));
    assert_true(visit_reads(app, "0:45"));
    visit_tap(app, CONTROL_PAUSE);
    visit_wait(app, TICKS_OF_SECONDS(10));
    visit_tap(app, CONTROL_PAUSE);
    visit_wait(app, TICKS_OF_SECONDS(30));
    assert_true(visit_reads(app, "YOUR TURN ENDS IN 5"));
    visit_tap(app, P2(START));
    assert_int_equal(match_people(&session_of(app)->match), 1);
    visit_until(app, "game_over", 5);
    assert_true(visit_reads(app, "TIME IS UP"));
    visit_until(app, "initials", 30);
    app_destroy(app);
}

TEST(continues_run_out)
{
    struct app *app = game_with(SETTING_CONTINUES, "1");
    visit_lose(app);
    visit_until(app, "continue", 1);
    visit_wait(app, TICKS_OF_SECONDS(2));
    visit_tap(app, P1(START));
    assert_screen(app, "play");
    visit_lose(app);
    assert_screen(app, "game_over");
    app_destroy(app);
}

TEST(with_no_continues_a_friend_still_joins)
{
    struct app *app = game_with(SETTING_CONTINUES, "0");
    visit_wait(app, TICKS_OF_SECONDS(3));
    visit_tap(app, P2(START));
    assert_int_equal(match_people(&session_of(app)->match), 3);
    visit_lose(app);
    assert_screen(app, "game_over");
    app_destroy(app);
}

TEST(a_hidden_mode_is_in_neither_the_menu_nor_the_attract_mode)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_HIDDEN_GAMES, "gridbomb/battle, asteroid-run");
    int battle = games_find_mode(games_at(games_find("gridbomb")), "battle");
    for (int demos = 0; demos < 3; attract_of(app)->ticks += TICKS_OF_SECONDS(30)) {
        visit_wait(app, 1);
        if (attract_of(app)->page == ATTRACT_DEMO) {
            assert_int_not_equal(app->cabinet.shared.playback.match.setup.mode, battle);
            demos++;
        }
    }
    visit_tap(app, P1(START));
    assert_true(visit_reads(app, "CLASSIC"));
    assert_false(visit_reads(app, "BATTLE"));
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_counted_down_and_ends_with_its_score),
        cmocka_unit_test(continues_run_out),
        cmocka_unit_test(with_no_continues_a_friend_still_joins),
        cmocka_unit_test(a_hidden_mode_is_in_neither_the_menu_nor_the_attract_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
