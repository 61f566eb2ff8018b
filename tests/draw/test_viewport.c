#include "support/test.h"

#include "base/random.h"
#include "draw/viewport.h"

static void assert_near(struct vec actual, struct vec expected)
{
    assert_float_equal(actual.x, expected.x, 0.01);
    assert_float_equal(actual.y, expected.y, 0.01);
}

TEST(common_screens_get_whole_scales)
{
    static const struct {
        int width, height, rotate, margin;
        float aspect;
        struct vec scale, canvas;
    } SCREENS[] = {
        {1920, 1080, 0, 0, 0, {4, 4}, {480, 270}},
        {1920, 1080, 90, 0, 0, {4, 4}, {270, 480}},
        {1080, 1920, 0, 0, 0, {4, 4}, {270, 480}},
        {1920, 1080, 0, 5, 0, {4, 4}, {432, 243}},
        {1366, 768, 0, 0, 0, {3, 3}, {455, 256}},
        {1280, 1024, 0, 0, 0, {4, 4}, {320, 256}},
        {800, 480, 180, 0, 0, {2, 2}, {400, 240}},
        {320, 240, 0, 0, 0, {1, 1}, {320, 240}},
        {2560, 240, 0, 0, 0, {8, 1}, {320, 240}},
        {2560, 240, 270, 0, 0, {1, 8}, {240, 320}},
        {640, 240, 0, 0, 4.0f / 3, {2, 1}, {320, 240}},
        {1920, 480, 0, 0, 0, {2, 2}, {960, 240}},
        {0, 0, 0, 0, 0, {1, 1}, {320, 240}},
    };
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        struct viewport viewport =
            viewport_fit(SCREENS[i].width, SCREENS[i].height, SCREENS[i].rotate, SCREENS[i].margin,
                         SCREENS[i].aspect);
        assert_near(viewport.scale, SCREENS[i].scale);
        assert_near(viewport.canvas, SCREENS[i].canvas);
    }
}

TEST(a_whole_scale_is_given_up_before_the_picture_gets_tiny_or_squashed)
{
    assert_near(viewport_fit(640, 480, 0, 5, 0).scale, vec(1.8f, 1.8f));
    assert_near(viewport_fit(720, 480, 0, 0, 4.0f / 3).scale, vec(2.25f, 2));
}

TEST(the_canvas_corner_turns_clockwise)
{
    static const struct vec CORNERS[] = {{0, 0}, {640, 0}, {640, 480}, {0, 480}};
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        struct viewport viewport = viewport_fit(640, 480, 90 * i, 0, 0);
        assert_near(viewport_to_pixels(&viewport, vec(0, 0)), CORNERS[i]);
    }
}

/* Along one of the canvas's axes, it stays inside the margin and leaves less than a unit. */
static void check_cover(int pixels, int margin, float origin, float units, float scale)
{
    int lost = pixels * margin / 100;
    assert_true(origin >= (float)lost);
    assert_true(origin + units * scale <= (float)(pixels - lost) + 0.05f);
    assert_true((units + 1) * scale > (float)(pixels - 2 * lost));
}

TEST(any_screen_is_covered_by_a_big_enough_canvas_of_the_right_shape)
{
    struct random random = random_stream(1, 0);
    for (int i = 0; i < 20000; i++) {
        int width = 128 + random_below(&random, 3800);
        int height = 300 + random_below(&random, 2000);
        int rotate = 90 * random_below(&random, 4);
        int margin = random_below(&random, 11);
        float aspect = i % 2 ? random_between(&random, 0.5f, 2.4f) : 0;
        struct viewport v = viewport_fit(width, height, rotate, margin, aspect);
        bool sideways = rotate % 180 != 0;
        assert_true(fminf(v.canvas.x, v.canvas.y) >= 240 && fmaxf(v.canvas.x, v.canvas.y) >= 320);
        check_cover(sideways ? height : width, margin, v.origin.x, v.canvas.x, v.scale.x);
        check_cover(sideways ? width : height, margin, v.origin.y, v.canvas.y, v.scale.y);
        float pixel = aspect > 0 ? aspect * (float)height / (float)width : 1;
        assert_float_equal(pixel * (sideways ? v.scale.y / v.scale.x : v.scale.x / v.scale.y), 1,
                           0.065);
        assert_near(viewport_to_canvas(&v, viewport_to_pixels(&v, vec(17, 203))), vec(17, 203));
    }
}

static float canvas_shape(int width, int height, float aspect)
{
    struct viewport viewport = viewport_fit(width, height, 0, 0, aspect);
    return viewport.canvas.x / viewport.canvas.y;
}

TEST(television_modes_are_4_to_3_unless_the_setting_says_otherwise)
{
    static const int SIZES[][2] = {{720, 480},  {720, 576}, {704, 480}, {1440, 480},
                                   {1440, 576}, {720, 240}, {720, 288}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        assert_float_equal(canvas_shape(SIZES[i][0], SIZES[i][1], 0), 4.0f / 3, 0.08f);
        assert_float_equal(canvas_shape(SIZES[i][0], SIZES[i][1], 16.0f / 9), 16.0f / 9, 0.11f);
    }
    assert_float_equal(canvas_shape(800, 480, 0), 800.0f / 480, 0.01f);
    assert_float_equal(canvas_shape(1440, 900, 0), 1.6f, 0.01f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_screens_get_whole_scales),
        cmocka_unit_test(a_whole_scale_is_given_up_before_the_picture_gets_tiny_or_squashed),
        cmocka_unit_test(the_canvas_corner_turns_clockwise),
        cmocka_unit_test(any_screen_is_covered_by_a_big_enough_canvas_of_the_right_shape),
        cmocka_unit_test(television_modes_are_4_to_3_unless_the_setting_says_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
