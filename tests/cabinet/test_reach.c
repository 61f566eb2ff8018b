/* What lets everyone play: mirrored and low targets, a slower game, and touch alone. */
#include <string.h>

#include "cabinet/menu_layout.h"
#include "cabinet/scene.h"
#include "support/lettering.h"
#include "support/visitor.h"

static struct layout layout_in(struct app *app, int game)
{
    visit_touch(app, vec(1, 1));
    app_start_game(app, game, 0, 1);
    return scene_layout(&app->core, &session_of(app)->match, true);
}

TEST(mirrored_controls_change_sides_and_left_still_turns_left)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_TOUCH_MIRROR, "yes");
    struct layout layout = layout_in(app, games_find("gridbomb"));
    assert_true(layout.touch[TOUCH_A].x < layout.touch[TOUCH_JOYSTICK].x);
    layout = layout_in(app, games_find("asteroid-run"));
    assert_true(layout.touch[TOUCH_A].x < layout.touch[TOUCH_LEFT].x);
    assert_true(layout.touch[TOUCH_LEFT].x < layout.touch[TOUCH_RIGHT].x);
    visit_finger(app, 0, true, rect_centre(layout.touch[TOUCH_LEFT]));
    visit_wait(app, 1);
    assert_int_equal(session_of(app)->recording.last[0].x, -GAME_STICK_RANGE);
    app_destroy(app);
}

static struct app *low_kiosk(void)
{
    struct app *app = visit_new();
    visit_set(app, SETTING_TOUCH_LOW, "yes");
    visit_monitor(app, 1080, 1920);
    visit_touch(app, vec(1, 1));
    return app;
}

static void assert_low(struct app *app, const char *text)
{
    const struct draw_list *list = app_draw(app);
    struct rect area, last = {0};
    for (int i = 0; draw_string(list, i, &area); i++) {
        last = strcmp(draw_string(list, i, &area), text) == 0 ? area : last;
    }
    if (last.y < list->canvas.y / 2) {
        fail_msg("%s is not in the lower half", text);
    }
    lettering_check(app);
}

TEST(low_controls_are_in_the_lower_half_and_apart)
{
    struct app *app = low_kiosk();
    for (int game = 0; game < games_count(); game++) {
        struct layout layout = layout_in(app, game);
        for (int i = 0; i < TOUCH_CONTROLS; i++) {
            assert_true(layout.touch[i].w == 0 ||
                        layout.touch[i].y >= app->core.viewport.canvas.y / 2);
            for (int j = 0; j < i && layout.touch[i].w > 0; j++) {
                assert_false(layout.touch[j].w > 0 &&
                             rect_overlaps(layout.touch[i], layout.touch[j]));
            }
        }
    }
    app_destroy(app);
}

TEST(low_targets_from_the_menu_to_the_initials)
{
    struct app *app = low_kiosk();
    struct menu_layout menu;
    menu_lay_out(&app->core, 0, &menu);
    for (int i = 0; i < menu.buttons.count; i++) {
        assert_true(menu.buttons.items[i].area.y >= app->core.viewport.canvas.y / 2);
    }
    visit_start(app, "gridbomb", "arcade", 1);
    visit_tap(app, CONTROL_PAUSE);
    assert_low(app, "RESUME");
    visit_tap(app, CONTROL_PAUSE);
    visit_lose(app);
    visit_until(app, "initials", 60);
    assert_low(app, "A");
    app_destroy(app);
}

TEST(a_slow_game_runs_at_half_speed_and_only_its_score_before_is_ranked)
{
    struct app *app = visit_new();
    struct session *session = session_of(app);
    visit_start(app, "gridbomb", "arcade", 1);
    app_use_bot(app, true);
    visit_wait(app, TICKS_OF_SECONDS(20));
    int before = match_points(&session->match);
    visit_tap(app, CONTROL_PAUSE);
    visit_tap(app, P1(RIGHT));
    visit_tap(app, P1(A));
    assert_true(visit_reads(app, "NOT RANKED"));
    visit_tap(app, CONTROL_PAUSE);
    int ticks = session->match.ticks;
    visit_wait(app, TICKS_OF_SECONDS(40));
    assert_int_equal(session->match.ticks - ticks, TICKS_OF_SECONDS(20));
    assert_true(before > 0 && match_points(&session->match) > before);
    struct table_key key = session_table(session);
    app = visit_restart(app);
    visit_wait(app, 2);
    const struct score_table *table = scores_table(&app->core.records.scores, key);
    assert_int_equal(table->count, 1);
    assert_int_equal(table->entries[0].points, before);
    app_destroy(app);
}

TEST(a_slow_game_misses_no_press)
{
    for (int phase = 0; phase < 2; phase++) {
        struct app *app = visit_new();
        visit_start(app, "gridbomb", "arcade", 1);
        session_toggle_slow(session_of(app), &app->core);
        visit_wait(app, 10 + phase);
        int seen = 0;
        for (int i = 0; i < 3; i++) {
            visit_hold(app, P1(A), i == 0);
            visit_wait(app, 1);
            seen |= session_of(app)->recording.last[0].buttons;
        }
        assert_int_equal(seen, BUTTON_A);
        app_destroy(app);
    }
}

static void watch_for_start(struct app *app, int seconds)
{
    for (int i = 0; i < 3 * seconds; i++) {
        visit_wait(app, TICKS_PER_SECOND / 3);
        assert_false(visit_reads(app, "PRESS"));
    }
}

TEST(with_only_a_touchscreen_nothing_says_press_start)
{
    struct app *app = visit_new();
    visit_touch(app, vec(1, 1));
    watch_for_start(app, 2);
    visit_touch_text(app, "BATTLE");
    watch_for_start(app, 5);
    visit_start(app, "gridbomb", "arcade", 1);
    watch_for_start(app, 60);
    watch_for_start(app, 2 * attract_cycle_seconds(&app->core));
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirrored_controls_change_sides_and_left_still_turns_left),
        cmocka_unit_test(low_controls_are_in_the_lower_half_and_apart),
        cmocka_unit_test(low_targets_from_the_menu_to_the_initials),
        cmocka_unit_test(a_slow_game_runs_at_half_speed_and_only_its_score_before_is_ranked),
        cmocka_unit_test(a_slow_game_misses_no_press),
        cmocka_unit_test(with_only_a_touchscreen_nothing_says_press_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
