/* The renderers' promises, on the frames of the real cabinet. */
#include "support/visitor.h"

#include "base/random.h"
#include "bench/allocations.h"
#include "bench/scene.h"
#include "raster/picture.h"

static struct scene_run begin(const struct scene *scene)
{
    struct scene_run run;
    assert_true(scene_run_init(&run, scene));
    scene_run_tick(&run);
    return run;
}

TEST(every_sprite_has_its_length_and_only_known_letters)
{
    const struct sprite_sheet *sheet;
    for (int i = 0; (sheet = app_sheet(i)); i++) {
        for (int k = 0; k < sheet->count; k++) {
            const struct sprite *sprite = &sheet->sprites[k];
            const char *end = sprite->pixels ? sprite->pixels : "";
            while (*end == '.' || sprite_colour(*end, RAMP_GREY, RAMP_GREY)) {
                end++;
            }
            if (*end || end - sprite->pixels != sprite->width * sprite->height || !sprite->width) {
                fail_msg("sprite %d of sheet %d is misspelt, or not %d by %d", k, i, sprite->width,
                         sprite->height);
            }
        }
    }
}

static void mash_controls(struct app *app, struct random *random)
{
    int seat = random_below(random, SEATS);
    int key = random_below(random, KEY_OF_B + 1);
    visit_hold(app, control_of_seat(seat, key), random_chance(random, 40));
    if (random_below(random, 400) == 0) {
        visit_tap(app, CONTROL_PAUSE);
    }
}

static void check_repaints(const struct scene *scene, int frames, struct random *random)
{
    struct scene_run run = begin(scene);
    struct raster *partial = raster_create(scene->width, scene->height);
    struct picture buffers[2] = {picture_create(&run.viewport), picture_create(&run.viewport)};
    struct picture whole = picture_create(&run.viewport);
    app_use_bot(run.app, false);
    for (int frame = 0; frame < frames; frame++) {
        mash_controls(run.app, random);
        visit_wait(run.app, 1);
        const struct draw_list *list = app_draw(run.app);
        raster_draw(partial, list, &run.viewport, picture_target(buffers[frame % 2], frame % 2));
        if (frame % 5 == 0) {
            picture_draw(whole, list, &run.viewport);
            assert_true(picture_equal(buffers[frame % 2], whole));
        }
    }
    picture_destroy(buffers[0]);
    picture_destroy(buffers[1]);
    picture_destroy(whole);
    raster_destroy(partial);
    scene_run_finish(&run);
}

TEST(partial_repaints_equal_a_full_one_over_random_play)
{
    struct random random = random_stream(1, 0);
    struct scene scene;
    for (int i = 0; scene_at(i, 683, 487, i % 4 * 90, &scene); i++) {
        check_repaints(&scene, TICKS_OF_SECONDS(test_is_long() ? 300 : 20), &random);
    }
}

TEST(a_frame_of_play_allocates_nothing_and_fits_the_list)
{
    struct scene scene;
    for (int i = 0; scene_at(i, 320, 240, 0, &scene); i++) {
        struct scene_run run = begin(&scene);
        struct raster *raster = raster_create(scene.width, scene.height);
        struct picture picture = picture_create(&run.viewport);
        long allocations = allocations_so_far();
        assert_true(allocations > 0);
        for (int frame = 0; frame < 500; frame++) {
            for (int tick = 0; tick < (test_is_long() ? 100 : 20); tick++) {
                scene_run_tick(&run);
            }
            const struct draw_list *list = app_draw(run.app);
            raster_draw(raster, list, &run.viewport, picture_target(picture, 0));
            assert_false(list->overflowed);
        }
        assert_int_equal(allocations_so_far(), allocations);
        picture_destroy(picture);
        raster_destroy(raster);
        scene_run_finish(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sprite_has_its_length_and_only_known_letters),
        cmocka_unit_test(partial_repaints_equal_a_full_one_over_random_play),
        cmocka_unit_test(a_frame_of_play_allocates_nothing_and_fits_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
