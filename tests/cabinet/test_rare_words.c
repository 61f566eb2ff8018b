/* The words of states that test_lettering.c does not play its way into fit too, at any size. */
#include <stdio.h>

#include "cabinet/screen.h"
#include "support/lettering.h"
#include "support/visitor.h"

/* With no tick between, which would undo a state that was only set. */
static void check(struct app *app, enum word expected)
{
    bool shown = false;
    for (int size = 0; size < 2 * SCREEN_SIZES; size++) {
        app->core.machine.display.mode = SCREEN_SIZE[size / 2];
        app->core.input.touchscreen = size % 2;
        lettering_check(app);
        char start[16];
        assert_int_equal(sscanf(word(ENGLISH, expected), "%15[^%]", start), 1);
        shown |= visit_reads(app, start);
    }
    if (!shown) {
        fail_msg("%s never shows %s", app_screen_name(app), word(ENGLISH, expected));
    }
}

static void open_screen(struct app *app, enum screen_id screen)
{
    cabinet_open(&app->cabinet, &app->core, screen);
}

TEST(in_the_footer)
{
    struct app *app = visit_new();
    struct core *core = &app->core;
    visit_set(app, SETTING_FREE_PLAY, "no");
    visit_set(app, SETTING_COIN_INPUTS, "standard");
    visit_wait(app, 1);
    check(app, WORD_INSERT_COIN);
    core->records.lost = core->records.price_unknown = core->switches.stuck = true;
    snprintf(core->machine.problems[PROBLEM_CLOCK], MESSAGE_BYTES, "unknown");
    check(app, WORD_PRICE_NOT_SET);
    app_destroy(app);
}

TEST(under_each_button_of_the_menu)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_LANGUAGE, "en ja");
    visit_tap(app, P1(START));
    for (int game = 0; game < games_count(); game++) {
        for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
            app->cabinet.shared.selection = (struct selection){.game = game, .mode = mode};
            open_screen(app, SCREEN_MENU);
            check(app, games_at(game)->modes[mode].blurb);
        }
    }
    visit_tap(app, P1(DOWN));
    check(app, WORD_SCORES_BLURB);
    app_destroy(app);
}

TEST(in_the_lobby_and_by_a_replay)
{
    struct app *app = visit_new();
    struct shared *shared = &app->cabinet.shared;
    shared->selection.mode = games_find_mode(games_at(0), "battle");
    open_screen(app, SCREEN_LOBBY);
    check(app, WORD_NO_TEAMS);
    visit_tap(app, P1(UP));
    visit_tap(app, P1(A));
    shared->selection.champions = 1;
    open_screen(app, SCREEN_LOBBY);
    check(app, WORD_WINNER_STAYS_ON);
    shared->selection = (struct selection){0};
    open_screen(app, SCREEN_TOP_TENS);
    check(app, WORD_HOUSE_SCORE);
    shared->playback.replay_state = REPLAY_OUTDATED;
    check(app, WORD_OTHER_RULES);
    shared->playback.replay_state = REPLAY_READY;
    check(app, WORD_PRESS_TO_WATCH);
    app_destroy(app);
}

TEST(in_play)
{
    static const enum word NOTES[] = {WORD_MUSIC_ON, WORD_MUSIC_OFF, WORD_EFFECTS_ON,
                                      WORD_EFFECTS_OFF};
    struct app *app = visit_new();
    struct session *session = session_of(app);
    visit_start(app, "gridbomb", "classic", 1);
    visit_wait(app, TICKS_OF_SECONDS(4));
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        app->core.mutes = (struct mutes){.note = NOTES[i], .noted_tick = app->core.tick};
        check(app, NOTES[i]);
    }
    session->stalled_ticks = STALL_TICKS;
    check(app, WORD_SCORE_OR_END);
    session->stalled_ticks = 0;
    session->ticks_left = WARNING_TICKS;
    check(app, WORD_TURN_ENDS_IN);
    app->core.idle_ticks += screen_ticks_left(app->cabinet.screen, &app->core) - WARNING_TICKS + 1;
    check(app, WORD_STILL_THERE);
    open_screen(app, SCREEN_PAUSE);
    session->slow = session->unranked = true;
    check(app, WORD_FULL_SPEED);
    session->ticks_left = 0;
    open_screen(app, SCREEN_GAME_OVER);
    check(app, WORD_SLOW_IS_UNRANKED);
    app_destroy(app);
}

TEST(after_a_win)
{
    static const enum word VERDICTS[] = {WORD_PLAYER_WINS, WORD_RED_TEAM_WINS, WORD_BLUE_TEAM_WINS};
    struct app *app = visit_new();
    struct game_summary *summary = &session_of(app)->match.summary;
    visit_start(app, "gridbomb", "battle", 1);
    open_screen(app, SCREEN_GAME_OVER);
    summary->result = RESULT_WON;
    summary->winner = 1;
    check(app, WORD_BOT_WINS);
    summary->winner = 0;
    for (int team = 0; team < COUNT_OF(VERDICTS); team++) {
        summary->players[0].team = team;
        check(app, VERDICTS[team]);
    }
    visit_start(app, "gridbomb", "classic", 1);
    summary->players[0].score = 9999999;
    open_screen(app, SCREEN_GAME_OVER);
    check(app, WORD_NEW_HIGH_SCORE);
    open_screen(app, SCREEN_INITIALS);
    check(app, WORD_NEW_HIGH_SCORE);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_footer),
        cmocka_unit_test(under_each_button_of_the_menu),
        cmocka_unit_test(in_the_lobby_and_by_a_replay),
        cmocka_unit_test(in_play),
        cmocka_unit_test(after_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
