#include "support/test.h"

#include <fcntl.h>
#include <unistd.h>

#include "draw/scribble.h"
#include "gpu/batches.h"
#include "gpu/gpu.h"
#include "gpu/hardware.h"
#include "raster/picture.h"

static struct draw_list list;

static struct gpu *open_gpu(const struct viewport *viewport)
{
    const char *why;
    struct gpu *gpu = gpu_create(
        GPU_OFF_SCREEN, (struct gpu_setup){viewport->width, viewport->height, scribble_sheet, true},
        &why);
    if (!gpu) {
        fail_msg("%s", why);
    }
    draw_begin(&list, viewport->canvas);
    return gpu;
}

static void show(struct gpu *gpu, const struct viewport *viewport, struct frame_style effects,
                 struct picture picture)
{
    assert_true(gpu_draw(gpu, &list, viewport, effects));
    assert_true(gpu_read(gpu, picture.pixels, picture_target(picture, 0).pitch));
}

TEST(it_agrees_with_the_cpu_on_random_pictures_at_each_new_size)
{
    struct viewport viewport = picture_screen(0);
    struct gpu *gpu = open_gpu(&viewport);
    for (int screen = 0; screen < PICTURE_SCREENS; screen++) {
        viewport = picture_screen(screen);
        assert_null(gpu_resize(
            gpu, (struct gpu_setup){viewport.width, viewport.height, scribble_sheet, true}));
        struct picture ours = picture_create(&viewport);
        struct picture theirs = picture_create(&viewport);
        for (int seed = 3 * screen; seed < 3 * screen + 3; seed++) {
            scribble(&list, viewport.canvas, seed, seed);
            show(gpu, &viewport, (struct frame_style){0}, ours);
            picture_draw(theirs, &list, &viewport);
            assert_true(picture_resembles(ours, theirs));
        }
        picture_destroy(ours);
        picture_destroy(theirs);
    }
    gpu_destroy(gpu);
}

TEST(any_frame_takes_at_most_eight_draw_calls_and_no_upload)
{
    struct viewport viewport = picture_screen(0);
    struct gpu *gpu = open_gpu(&viewport);
    scribble(&list, viewport.canvas, 0, 0); /* which uploads the bitmap */
    assert_true(gpu_draw(gpu, &list, &viewport, (struct frame_style){0}));
    struct gpu_counts before = gpu_counts(gpu);
    scribble(&list, viewport.canvas, 1, 1);
    assert_true(gpu_draw(gpu, &list, &viewport, (struct frame_style){true, true, QUALITY_FULL}));
    assert_in_range(gpu_counts(gpu).draw_calls - before.draw_calls, 1, 8);
    assert_int_equal(gpu_counts(gpu).texture_uploads, before.texture_uploads);
    gpu_destroy(gpu);
}

TEST(the_atlas_grows_for_the_first_japanese_and_draws_latin_as_before)
{
    static const char *const TEXTS[] = {"Größe", "科学館", "Größe"};
    static const int UPLOADS[] = {0, 2, 0};
    struct viewport viewport = viewport_fit(320, 240, 0, 0, 0);
    struct gpu *gpu = open_gpu(&viewport);
    static uint32_t pixels[COUNT_OF(TEXTS)][240][320];
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        struct gpu_counts before = gpu_counts(gpu);
        draw_begin(&list, viewport.canvas);
        draw_text(&list, TEXTS[i], vec(8, 8), (struct text_style){.colour = WHITE});
        assert_true(gpu_draw(gpu, &list, &viewport, (struct frame_style){0}));
        assert_true(gpu_read(gpu, pixels[i], sizeof pixels[i][0]));
        assert_int_equal(gpu_counts(gpu).texture_uploads - before.texture_uploads, UPLOADS[i]);
    }
    assert_memory_not_equal(pixels[0], pixels[1], sizeof pixels[0]);
    assert_memory_equal(pixels[0], pixels[2], sizeof pixels[0]);
    gpu_destroy(gpu);
}

TEST(large_stretches_get_their_own_brushes_and_small_ones_share)
{
    static struct batches batches;
    batches_add(&batches, BRUSH_SOLID, 2e6f);
    for (int i = 0; i < 100; i++) {
        batches_add(&batches, i % 2 ? BRUSH_ART : BRUSH_STROKE, 100);
    }
    batches_add(&batches, BRUSH_PAINT, 1e6f);
    batches_cut(&batches, MOST_BATCHES);
    const struct batch roomy[] = {{BRUSH_SOLID, 1}, {BRUSH_ANY, 101}, {BRUSH_PAINT, 102}};
    assert_int_equal(batches.count, COUNT_OF(roomy));
    assert_memory_equal(batches.of, roomy, sizeof roomy);
    batches_cut(&batches, 2);
    const struct batch held[] = {{BRUSH_SOLID, 1}, {BRUSH_ANY, 102}};
    assert_int_equal(batches.count, COUNT_OF(held));
    assert_memory_equal(batches.of, held, sizeof held);
}

TEST(scanlines_follow_the_canvas_rows_when_the_picture_is_turned)
{
    struct viewport viewport = viewport_fit(640, 480, 90, 0, 0);
    struct gpu *gpu = open_gpu(&viewport);
    struct picture picture = picture_create(&viewport);
    draw_rect(&list, rect(0, 0, 240, 320), WHITE);
    show(gpu, &viewport, (struct frame_style){.scanlines = true}, picture);
    assert_int_equal(picture_at(picture, 639, 100), WHITE);
    assert_int_equal(picture_at(picture, 639, 101), WHITE);
    assert_in_range(picture_at(picture, 638, 100) >> 16 & 0xff, 0x90, 0xd0);
    picture_destroy(picture);
    gpu_destroy(gpu);
}

TEST(only_bright_things_glow_and_not_at_lower_quality)
{
    struct viewport viewport = viewport_fit(640, 480, 0, 0, 0);
    struct gpu *gpu = open_gpu(&viewport);
    struct picture picture = picture_create(&viewport);
    draw_rect(&list, rect(20, 20, 20, 20), WHITE);
    draw_rect(&list, rect(20, 200, 20, 20), shade(RAMP_GREY, 0));
    show(gpu, &viewport, (struct frame_style){.glow = true}, picture);
    assert_in_range(picture_at(picture, 81, 60) >> 16 & 0xff, 0x18, 0x60);
    assert_int_equal(picture_at(picture, 81, 420), INK);
    show(gpu, &viewport, (struct frame_style){.glow = true, .quality = QUALITY_NO_GLOW}, picture);
    assert_int_equal(picture_at(picture, 81, 60), INK);
    picture_destroy(picture);
    gpu_destroy(gpu);
}

TEST(a_sprite_in_no_sheet_fails_the_frame)
{
    static const struct sprite STRAY = {1, 1, "@"};
    struct viewport viewport = picture_screen(0);
    struct gpu *gpu = open_gpu(&viewport);
    draw_sprite(&list, &STRAY, vec(5, 5), (struct sprite_style){0});
    assert_false(gpu_draw(gpu, &list, &viewport, (struct frame_style){0}));
    gpu_destroy(gpu);
}

TEST(a_software_driver_is_refused_unless_it_is_allowed)
{
    const char *why = NULL;
    assert_null(
        gpu_create(GPU_OFF_SCREEN, (struct gpu_setup){320, 240, scribble_sheet, false}, &why));
    assert_string_equal(why, "the only GL driver is a software one");
}

TEST(what_is_no_card_is_no_gpu)
{
    const char *why = NULL;
    int fd = open(".", O_RDONLY | O_CLOEXEC);
    assert_false(gpu_is_hardware(fd));
    assert_null(gpu_create(fd, (struct gpu_setup){320, 240, scribble_sheet, false}, &why));
    assert_string_equal(why, "GBM has no surface for this card");
    close(fd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_cpu_on_random_pictures_at_each_new_size),
        cmocka_unit_test(any_frame_takes_at_most_eight_draw_calls_and_no_upload),
        cmocka_unit_test(the_atlas_grows_for_the_first_japanese_and_draws_latin_as_before),
        cmocka_unit_test(large_stretches_get_their_own_brushes_and_small_ones_share),
        cmocka_unit_test(scanlines_follow_the_canvas_rows_when_the_picture_is_turned),
        cmocka_unit_test(only_bright_things_glow_and_not_at_lower_quality),
        cmocka_unit_test(a_sprite_in_no_sheet_fails_the_frame),
        cmocka_unit_test(a_software_driver_is_refused_unless_it_is_allowed),
        cmocka_unit_test(what_is_no_card_is_no_gpu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
