#include "support/test.h"

#include "draw/scribble.h"
#include "raster/plain.h"

#define RED 0xffff0000u
#define BLUE 0xff0000ffu

static struct draw_list list;

/* A screen with a renderer, and a buffer that it keeps up to date. */
struct screen {
    struct viewport viewport;
    struct raster *raster;
    struct picture picture;
};

static struct screen open_screen(struct viewport viewport)
{
    struct screen screen = {viewport, raster_create(viewport.width, viewport.height),
                            picture_create(&viewport)};
    assert_non_null(screen.raster);
    draw_begin(&list, viewport.canvas);
    return screen;
}

static void close_screen(struct screen screen)
{
    raster_destroy(screen.raster);
    picture_destroy(screen.picture);
}

static size_t show(struct screen screen)
{
    return raster_draw(screen.raster, &list, &screen.viewport, picture_target(screen.picture, 0));
}

static colour seen_at(struct screen screen, float x, float y)
{
    struct vec pixel = viewport_to_pixels(&screen.viewport, vec(x, y));
    return picture_at(screen.picture, (int)pixel.x, (int)pixel.y);
}

TEST(a_sprite_keeps_its_letters_in_place_under_every_turn_and_flip)
{
    const struct sprite *sprite = &scribble_sheet(0)->sprites[0];
    for (int i = 0; i < 16; i++) {
        struct screen screen = open_screen(viewport_fit(640, 480, i % 4 * 90, 0, 0));
        struct sprite_style style = {RAMP_RED, RAMP_CYAN, .flip_x = i & 4, .flip_y = i & 8};
        draw_sprite(&list, sprite, vec(10, 20), style);
        show(screen);
        float left = style.flip_x ? 13.5f : 11.5f;
        assert_int_equal(seen_at(screen, left, style.flip_y ? 23.5f : 20.5f), WHITE);
        assert_int_equal(seen_at(screen, left, style.flip_y ? 22.5f : 21.5f), shade(RAMP_RED, 1));
        assert_int_equal(seen_at(screen, left, style.flip_y ? 21.5f : 22.5f), shade(RAMP_CYAN, 1));
        assert_int_equal(
            seen_at(screen, style.flip_x ? 10.5f : 14.5f, style.flip_y ? 23.5f : 20.5f), INK);
        close_screen(screen);
    }
}

TEST(light_adds_up_and_paint_covers)
{
    struct screen screen = open_screen(picture_screen(0));
    draw_rect(&list, rect(0, 0, 30, 10), 0xff804020u);
    draw_rect(&list, rect(0, 0, 10, 10), 0x7f000000u);
    draw_blend(&list, BLEND_ADD);
    draw_rect(&list, rect(10, 0, 10, 10), 0xffa01001u);
    show(screen);
    assert_int_equal(seen_at(screen, 5, 5), 0xff402010u);
    assert_int_equal(seen_at(screen, 15, 5), 0xffff5021u);
    assert_int_equal(seen_at(screen, 25, 5), 0xff804020u);
    close_screen(screen);
}

TEST(a_ring_is_round_on_the_glass_and_its_glow_fades_out)
{
    for (int i = 0; i < PICTURE_SCREENS; i++) {
        struct screen screen = open_screen(picture_screen(i));
        draw_ring(&list, vec(100, 100), 50, 8, 10, RED);
        show(screen);
        assert_int_equal(seen_at(screen, 150, 100), RED);
        assert_int_equal(seen_at(screen, 100, 50), RED);
        assert_int_equal(seen_at(screen, 130, 140), RED);
        assert_in_range(seen_at(screen, 100, 158) >> 16 & 0xff, 0x30, 0x90);
        assert_int_equal(seen_at(screen, 166, 100), INK);
        assert_int_equal(seen_at(screen, 100, 134), INK);
        close_screen(screen);
    }
}

TEST(nothing_is_drawn_outside_a_clip_or_in_the_margin)
{
    struct screen screen = open_screen(viewport_fit(800, 600, 0, 10, 0));
    draw_rect(&list, rect(-500, -500, 2000, 2000), BLUE);
    draw_push(&list, rect(10, 10, 20, 20), vec(0, 0), 1);
    draw_disc(&list, vec(20, 20), 100, 0, RED);
    show(screen);
    assert_int_equal(picture_at(screen.picture, 79, 300), INK);
    assert_int_equal(picture_at(screen.picture, 80, 300), BLUE);
    assert_int_equal(seen_at(screen, 29.9f, 29.9f), RED);
    assert_int_equal(seen_at(screen, 30.1f, 20), BLUE);
    assert_int_equal(screen.picture.pixels[screen.picture.width], PICTURE_PADDING);
    close_screen(screen);
}

TEST(it_matches_the_plain_renderer)
{
    for (int seed = 0; seed < 3 * PICTURE_SCREENS; seed++) {
        struct screen screen = open_screen(picture_screen(seed % PICTURE_SCREENS));
        struct picture plain = picture_create(&screen.viewport);
        scribble(&list, screen.viewport.canvas, seed, seed);
        show(screen);
        plain_draw(&list, &screen.viewport, plain);
        /* A polygon's edge may pass within a rounding error of a pixel's centre. */
        assert_in_range(picture_differences(screen.picture, plain, 0), 0, 2);
        picture_destroy(plain);
        close_screen(screen);
    }
}

TEST(partial_repaints_of_three_buffers_equal_a_full_one)
{
    for (int seed = 0; seed < PICTURE_SCREENS; seed++) {
        struct screen full = open_screen(picture_screen(seed));
        struct raster *partial = raster_create(full.viewport.width, full.viewport.height);
        struct picture buffers[RASTER_BUFFERS];
        for (int i = 0; i < RASTER_BUFFERS; i++) {
            buffers[i] = picture_create(&full.viewport);
        }
        for (int frame = 0; frame < 90; frame++) {
            int buffer = frame % (frame < 45 ? 2 : RASTER_BUFFERS);
            scribble(&list, full.viewport.canvas, 100 + seed * 3 + frame / 30, frame);
            raster_draw(partial, &list, &full.viewport, picture_target(buffers[buffer], buffer));
            picture_draw(full.picture, &list, &full.viewport);
            assert_true(picture_equal(buffers[buffer], full.picture));
        }
        for (int i = 0; i < RASTER_BUFFERS; i++) {
            picture_destroy(buffers[i]);
        }
        raster_destroy(partial);
        close_screen(full);
    }
}

TEST(a_turn_or_a_new_margin_repaints_what_stood_still)
{
    struct screen screen = open_screen(viewport_fit(400, 400, 0, 0, 0));
    struct picture changed = picture_create(&screen.viewport);
    scribble(&list, vec(320, 320), 1, 1);
    for (int i = 0; i < 8; i++) {
        screen.viewport = viewport_fit(400, 400, i / 2 * 90, (i + 1) / 2 % 2 * 3, 0);
        show(screen);
        show(screen);
        picture_draw(changed, &list, &screen.viewport);
        assert_true(picture_equal(screen.picture, changed));
    }
    picture_destroy(changed);
    close_screen(screen);
}

TEST(a_full_list_of_one_shape_is_drawn_and_cleared)
{
    struct screen screen = open_screen(picture_screen(7));
    for (int i = 0; i < LIST_SHAPES; i++) {
        draw_ring(&list, vec(150, 10), 100, 6, 0, RED);
    }
    for (int i = 0; i < 2; i++) {
        show(screen);
        assert_int_equal(seen_at(screen, 250, 10), RED);
    }
    draw_begin(&list, screen.viewport.canvas);
    show(screen);
    assert_int_equal(seen_at(screen, 250, 10), INK);
    close_screen(screen);
}

TEST(only_what_changed_is_written)
{
    struct screen screen = open_screen(picture_screen(0));
    scribble(&list, screen.viewport.canvas, 1, 1);
    assert_int_equal(show(screen), 320 * 240 * 4);
    show(screen); /* a line that comes to rest is painted once more */
    assert_int_equal(show(screen), 0);
    draw_rect(&list, rect(33, 33, 2, 2), RED);
    assert_int_equal(show(screen), 16 * 16 * 4);
    raster_invalidate(screen.raster);
    assert_int_equal(show(screen), 320 * 240 * 4);
    close_screen(screen);
}

TEST(vector_code_gives_the_bits_of_scalar_code)
{
    for (int seed = 0; seed < PICTURE_SCREENS; seed++) {
        struct screen scalar = open_screen(picture_screen(seed));
        struct screen vector = open_screen(picture_screen(seed));
        scribble(&list, scalar.viewport.canvas, 200 + seed, seed);
        assert_true(raster_use(scalar.raster, RASTER_SCALAR));
        show(scalar);
        for (int code = RASTER_VECTOR; code < RASTER_ISAS; code++) {
            raster_use(vector.raster, code);
            raster_invalidate(vector.raster);
            show(vector);
            assert_true(picture_equal(scalar.picture, vector.picture));
        }
        close_screen(scalar);
        close_screen(vector);
    }
}

TEST(lower_quality_drops_halos_then_flashes_but_keeps_what_dims)
{
    struct screen screen = open_screen(picture_screen(0));
    draw_line(&list, vec(10, 50), vec(90, 50), 4, 12, RED);
    draw_disc(&list, vec(200, 50), 0, 20, RED);
    raster_set_quality(screen.raster, QUALITY_NO_GLOW);
    show(screen);
    assert_int_equal(seen_at(screen, 50, 50), RED);
    assert_int_equal(seen_at(screen, 50, 55), INK);
    assert_int_equal(seen_at(screen, 200, 50), INK);
    draw_rect(&list, rect(0, 0, 320, 240), colour_fade(WHITE, 0.5f));
    assert_int_equal(show(screen), 320 * 240 * 4);
    draw_rect(&list, rect(0, 0, 320, 240), 0x7f000000u);
    raster_set_quality(screen.raster, QUALITY_NO_FLASHES);
    show(screen);
    assert_int_equal(seen_at(screen, 50, 50), 0xff800000u);
    close_screen(screen);
}

TEST(wild_numbers_draw_nothing_worse_than_nonsense)
{
    static const float WILD[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e9f, -5, 0, 1e-30f, 40, 9000};
    struct screen screen = open_screen(picture_screen(7));
    for (int i = 0; i < 1000; i++) {
        struct vec at = vec(WILD[i % 10], WILD[i / 10 % 10]);
        float size = WILD[i / 100];
        draw_begin(&list, screen.viewport.canvas);
        draw_rect(&list, rect(at.x, at.y, size, size), RED);
        draw_sprite(&list, scribble_sheet(0)->sprites, at, (struct sprite_style){.scale = size});
        draw_text(&list, "X", at, (struct text_style){.colour = RED});
        draw_polygon(&list, (struct vec[]){at, vec(size, 9), vec(50, size)}, 3, RED);
        draw_line(&list, at, vec(50, 50), size, 1, RED);
        draw_ring(&list, at, size, 1, size, RED);
        draw_rect(&list, rect(0, 0, 8, 8), BLUE);
        show(screen);
        assert_int_equal(seen_at(screen, 4, 4), BLUE);
        assert_int_equal(screen.picture.pixels[screen.picture.width], PICTURE_PADDING);
    }
    close_screen(screen);
}

TEST(a_size_out_of_range_is_refused)
{
    assert_null(raster_create(0, 240));
    assert_null(raster_create(RASTER_MOST_PIXELS + 1, 240));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_keeps_its_letters_in_place_under_every_turn_and_flip),
        cmocka_unit_test(light_adds_up_and_paint_covers),
        cmocka_unit_test(a_ring_is_round_on_the_glass_and_its_glow_fades_out),
        cmocka_unit_test(nothing_is_drawn_outside_a_clip_or_in_the_margin),
        cmocka_unit_test(it_matches_the_plain_renderer),
        cmocka_unit_test(partial_repaints_of_three_buffers_equal_a_full_one),
        cmocka_unit_test(a_turn_or_a_new_margin_repaints_what_stood_still),
        cmocka_unit_test(a_full_list_of_one_shape_is_drawn_and_cleared),
        cmocka_unit_test(only_what_changed_is_written),
        cmocka_unit_test(vector_code_gives_the_bits_of_scalar_code),
        cmocka_unit_test(lower_quality_drops_halos_then_flashes_but_keeps_what_dims),
        cmocka_unit_test(wild_numbers_draw_nothing_worse_than_nonsense),
        cmocka_unit_test(a_size_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
