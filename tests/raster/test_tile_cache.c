/* What is kept of settled shapes must never show where it has gone stale. */
#include "support/test.h"

#include "base/random.h"
#include "raster/damage.h"
#include "raster/picture.h"

#define SHAPES 90
#define FRAMES (10 * DAMAGE_SETTLED_FRAMES)

static struct draw_list list;

/* A few move in every frame. The others jump now and then, before or after they have settled. */
static void draw_restless_shape(int number, int frame, int seed)
{
    int rest = number % 9 == 0 ? 1 : 1 + number * 37 % (6 * DAMAGE_SETTLED_FRAMES);
    struct random dice = random_stream(seed * SHAPES + number, frame / rest);
    float x = random_between(&dice, -20, list.canvas.x);
    float y = random_between(&dice, -20, list.canvas.y);
    float size = random_between(&dice, 4, 90);
    colour c = colour_fade(shade((enum ramp)(number % RAMP_COUNT), 2), number % 3 ? 0.6f : 1);
    if (number % 4 == 1) {
        draw_ring(&list, vec(x, y), size / 2, 3, 2, c);
    } else {
        draw_rect(&list, rect(x, y, size * 2, size / 2), c);
    }
}

TEST(shapes_that_settle_and_move_again_give_the_pixels_of_a_full_repaint)
{
    for (int seed = 0; seed < PICTURE_SCREENS; seed++) {
        struct viewport viewport = picture_screen(seed);
        struct raster *raster = raster_create(viewport.width, viewport.height);
        struct picture buffers[2] = {picture_create(&viewport), picture_create(&viewport)};
        struct picture whole = picture_create(&viewport);
        for (int frame = 0; frame < FRAMES; frame++) {
            draw_begin(&list, viewport.canvas);
            for (int number = 0; number < SHAPES; number++) {
                draw_restless_shape(number, frame, seed);
            }
            raster_draw(raster, &list, &viewport, picture_target(buffers[frame % 2], frame % 2));
            picture_draw(whole, &list, &viewport);
            assert_true(picture_equal(buffers[frame % 2], whole));
        }
        picture_destroy(buffers[0]);
        picture_destroy(buffers[1]);
        picture_destroy(whole);
        raster_destroy(raster);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_that_settle_and_move_again_give_the_pixels_of_a_full_repaint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
