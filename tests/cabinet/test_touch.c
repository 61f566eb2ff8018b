#include "cabinet/scene.h"
#include "support/lettering.h"
#include "support/visitor.h"

static struct app *touch_game(const char *game, const char *mode, struct layout *layout)
{
    struct app *app = visit_new();
    visit_touch(app, vec(1, 1));
    visit_start(app, game, mode, 1);
    *layout = scene_layout(&app->core, &session_of(app)->match, true);
    return app;
}

static struct game_command next_command(struct app *app)
{
    visit_wait(app, 1);
    return session_of(app)->recording.last[0];
}

TEST(the_stick_keeps_its_finger_outside_the_circle_while_another_bombs)
{
    struct layout layout;
    struct app *app = touch_game("gridbomb", "classic", &layout);
    struct vec stick = rect_centre(layout.touch[TOUCH_JOYSTICK]);
    visit_finger(app, 0, true, stick);
    assert_int_equal(next_command(app).x, 0);
    visit_finger(app, 0, true, vec(stick.x + 200, stick.y));
    visit_finger(app, 1, true, rect_centre(layout.touch[TOUCH_A]));
    struct game_command command = next_command(app);
    assert_int_equal(command.x, GAME_STICK_RANGE);
    assert_int_equal(command.buttons, BUTTON_A);
    app_destroy(app);
}

TEST(the_touch_stick_and_the_real_one_add_up)
{
    struct layout layout;
    struct app *app = touch_game("gridbomb", "classic", &layout);
    visit_finger(app, 0, true, vec_add(rect_centre(layout.touch[TOUCH_JOYSTICK]), vec(30, 0)));
    visit_hold(app, P1(LEFT), true);
    visit_hold(app, P1(DOWN), true);
    struct game_command command = next_command(app);
    assert_int_equal(command.x, 0);
    assert_int_equal(command.y, GAME_STICK_RANGE);
    app_destroy(app);
}

TEST(a_ship_is_steered_by_buttons_and_aimed_on_the_field)
{
    struct layout layout;
    struct app *app = touch_game("asteroid-run", "arcade", &layout);
    const enum touch_control pads[] = {TOUCH_LEFT, TOUCH_B, TOUCH_DOWN};
    for (int i = 0; i < COUNT_OF(pads); i++) {
        visit_finger(app, i, true, rect_centre(layout.touch[pads[i]]));
    }
    visit_finger(app, 3, true, vec(layout.field.w / 5, layout.field.y + layout.field.h / 3));
    struct game_command command = next_command(app);
    assert_int_equal(command.x, -GAME_STICK_RANGE);
    assert_int_equal(command.y, GAME_STICK_RANGE);
    assert_int_equal(command.buttons, BUTTON_B | BUTTON_AIM);
    assert_int_equal(command.aim_x, 51);
    assert_int_equal(command.aim_y, 85);
    app_destroy(app);
}

TEST(a_whole_visit_works_by_touch_alone)
{
    struct app *app = visit_new();
    visit_touch(app, vec(100, 100));
    const char *const labels[] = {"TOP TEN", SIGN_RIGHT, "BACK",
                                  "BATTLE",  "EASY",     "START THE FIGHT"};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        visit_touch_text(app, labels[i]);
    }
    assert_int_equal(session_of(app)->match.setup.difficulty, DIFFICULTY_EASY);
    visit_touch(
        app,
        rect_centre(scene_layout(&app->core, &session_of(app)->match, true).touch[TOUCH_PAUSE]));
    visit_touch_text(app, "MUSIC ON");
    assert_true(app->core.mutes.music);
    visit_touch_text(app, "QUIT");
    assert_screen(app, "game_over");
    visit_start(app, "gridbomb", "arcade", 1);
    visit_lose(app);
    visit_wait(app, TICKS_PER_SECOND);
    visit_touch_text(app, "START");
    assert_screen(app, "play");
    app_destroy(app);
}

static void check_pads(const struct layout *layout, struct vec canvas)
{
    for (int pad = 0; pad < TOUCH_CONTROLS; pad++) {
        struct rect area = layout->touch[pad];
        if (area.w == 0) {
            continue;
        }
        assert_true(fminf(area.w, area.h) >= fminf(canvas.x, canvas.y) / 10);
        assert_true(area.x >= 0 && area.y >= 0 && area.x + area.w <= canvas.x &&
                    area.y + area.h <= canvas.y);
        for (int other = 0; other < pad; other++) {
            assert_false(rect_overlaps(area, layout->touch[other]));
        }
        bool cramped = canvas.x == 320 && pad == TOUCH_JOYSTICK;
        assert_true(cramped || pad == TOUCH_PAUSE || !rect_overlaps(area, layout->field));
    }
}

TEST(touch_controls_are_large_apart_and_off_the_field_wherever_there_is_room)
{
    struct app *app = visit_new();
    visit_touch(app, vec(1, 1));
    for (int size = 0; size < SCREEN_SIZES; size++) {
        visit_monitor(app, SCREEN_SIZE[size].width, SCREEN_SIZE[size].height);
        for (int game = 0; game < games_count(); game++) {
            for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
                app_start_game(app, game, mode, 1);
                struct layout layout = scene_layout(&app->core, &session_of(app)->match, true);
                check_pads(&layout, app->core.viewport.canvas);
            }
        }
    }
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_keeps_its_finger_outside_the_circle_while_another_bombs),
        cmocka_unit_test(the_touch_stick_and_the_real_one_add_up),
        cmocka_unit_test(a_ship_is_steered_by_buttons_and_aimed_on_the_field),
        cmocka_unit_test(a_whole_visit_works_by_touch_alone),
        cmocka_unit_test(touch_controls_are_large_apart_and_off_the_field_wherever_there_is_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
