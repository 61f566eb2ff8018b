#include <string.h>

#include "games/asteroid-run/arena.h"
#include "games/asteroid-run/view/parts.h"
#include "raster/raster.h"

#define WIDTH 320
#define HEIGHT 240
#define BLOCK 40 /* pixels: 48 of them make the screen */
#define BLOCKS (WIDTH / BLOCK * (HEIGHT / BLOCK))
#define FLASH_CONTRAST 0.1f

static struct draw_list list;
static uint32_t pixels[HEIGHT][WIDTH];

static void look(void)
{
    draw_begin(&list, vec(WIDTH, HEIGHT));
    ASTEROID_RUN.view(game, true, &list);
}

static bool shows(const char *text)
{
    look();
    for (int i = 0; draw_string(&list, i, NULL); i++) {
        if (strcmp(draw_string(&list, i, NULL), text) == 0) {
            return true;
        }
    }
    return false;
}

TEST(banners_name_the_wave_the_boss_and_the_bonus)
{
    arena_empty(AR_ARCADE);
    assert_true(shows("BROKEN MOON") && shows("SHOOT EVERY ROCK"));
    arena_hold(IDLE, TICKS_OF_SECONDS(2));
    assert_false(shows("BROKEN MOON"));
    arena_hold(IDLE, -ar_wave_overtime(game) - TICKS_OF_MS(2500));
    arena_shoot(game->rocks[0].body.at);
    assert_true(shows("WAVE CLEAR") && shows("TIME BONUS 100"));
    arena_skip_to(8);
    assert_true(shows("WARNING") && shows("THE SERPENT"));
    game->phase_ticks -= ar_wave_overtime(game);
    assert_true(shows("HURRY UP"));
}

TEST(pop_ups_won_in_one_corner_add_up_or_stack_inside_the_field)
{
    arena_empty(AR_ARCADE);
    ar_effect_points(game, vec(0, 600), 200, RAMP_GREEN);
    ar_effect_points(game, vec(10, 600), 80, RAMP_GREEN);
    ar_pools_sweep(game);
    ar_effect_label(game, vec(0, 610), WORD_AR_EXTRA_SHIP, RAMP_GREEN);
    assert_true(shows("280") && shows("EXTRA SHIP"));
    struct rect label;
    struct rect points;
    assert_string_equal(draw_string(&list, 2, &label), "EXTRA SHIP");
    assert_string_equal(draw_string(&list, 3, &points), "280");
    assert_false(rect_overlaps(label, points));
    assert_true(label.x >= 0 && points.x >= 0 && points.y + points.h <= HEIGHT);
}

TEST(a_prompt_shows_only_while_a_player_is_stuck)
{
    const struct {
        int seconds;
        const char *text;
        struct game_command cure;
    } STEPS[] = {{4, "PRESS FIRE", FIRE},
                 {3, "LEFT AND RIGHT TO TURN", STICK(127, 0)},
                 {6, "PUSH UP TO THRUST", STICK(0, -127)}};
    arena_empty(AR_ARCADE);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        assert_false(shows(STEPS[i].text));
        arena_play(IDLE, TICKS_OF_SECONDS(STEPS[i].seconds));
        assert_true(shows(STEPS[i].text));
        arena_play(STEPS[i].cure, 1);
        assert_false(shows(STEPS[i].text));
    }
}

TEST(defeat_and_victory_each_have_a_scene_before_the_result)
{
    arena_empty(AR_ARCADE);
    ship->lives = 1;
    ar_ship_hit(game, 0);
    arena_hold(IDLE, AR_WRECK_TICKS + TICKS_OF_SECONDS(2));
    assert_true(shows("SHIP LOST") && game->result == RESULT_NONE);
    arena_start(AR_ARCADE, 1);
    arena_skip_to(12);
    game->boss.part_count = 0;
    arena_hold(IDLE, TICKS_OF_SECONDS(9));
    assert_true(shows("WELCOME HOME") && table.summary.decided && game->result == RESULT_NONE);
}

TEST(the_top_edge_of_the_classic_field_can_be_seen)
{
    struct raster *raster = raster_create(WIDTH, HEIGHT);
    struct viewport viewport = viewport_fit(WIDTH, HEIGHT, 0, 0, 0);
    for (int wave = 1; wave <= AR_WAVES; wave++) {
        arena_start(AR_CLASSIC, 1);
        arena_skip_to(wave);
        game->rock_count = game->particle_count = 0;
        look();
        raster_draw(raster, &list, &viewport, (struct raster_target){pixels, sizeof(*pixels), 0});
        for (int x = 0; x < WIDTH; x += BLOCK) {
            uint32_t p = pixels[0][x];
            assert_true((p >> 16 & 0xff) + (p >> 8 & 0xff) + (p & 0xff) > 200);
        }
    }
    raster_destroy(raster);
}

TEST(latin_words_are_drawn_in_strokes_and_japanese_in_the_font)
{
    struct ar_gc gc = ar_gc(&list, vec(160, 10), 1);
    for (int language = 0; language < language_count(); language++) {
        for (enum word which = WORD_AR_WAVE; which <= WORD_AR_HUNTERS_COMING; which++) {
            const char *text = word(language, which);
            draw_begin(&list, vec(WIDTH, HEIGHT));
            ar_draw_text(&gc, text, 1, WHITE, 0);
            assert_true(list.shape_count > 0 && list.string_count == 1);
            if (strstr("en de es fr", language_code(language)) &&
                list.shapes[0].kind != SHAPE_STROKE) {
                fail_msg("\"%s\" has a character with no strokes", text);
            }
        }
    }
    draw_begin(&list, vec(WIDTH, HEIGHT));
    ar_draw_text(&gc, "ワープ", 1, WHITE, 0);
    assert_int_equal(list.shapes[0].kind, SHAPE_GLYPH);
}

/* The mean relative luminance of a block, from 0 to 1, with a gamma of 2. */
static float luminance(int block)
{
    float sum = 0;
    for (int y = 0; y < BLOCK; y += 2) {
        const uint32_t *row = pixels[block / (WIDTH / BLOCK) * BLOCK + y];
        for (int x = 0; x < BLOCK; x += 2) {
            uint32_t p = row[block % (WIDTH / BLOCK) * BLOCK + x];
            uint32_t red = p >> 16 & 0xff;
            uint32_t green = p >> 8 & 0xff;
            uint32_t blue = p & 0xff;
            sum += (float)(21 * red * red + 72 * green * green + 7 * blue * blue);
        }
    }
    return sum * 4 / (100.0f * 255 * 255 * BLOCK * BLOCK);
}

/* A flash is a rise by FLASH_CONTRAST that follows a fall by as much. */
struct flicker {
    bool lit;
    float extreme;
    int last_ticks[3]; /* of the latest flashes, the newest first */
};

static void assert_calm(struct flicker *flicker, float now)
{
    flicker->extreme = flicker->lit ? fmaxf(flicker->extreme, now) : fminf(flicker->extreme, now);
    if (fabsf(now - flicker->extreme) < FLASH_CONTRAST) {
        return;
    }
    flicker->lit = !flicker->lit;
    flicker->extreme = now;
    if (flicker->lit) {
        int *last = flicker->last_ticks;
        assert_true(last[2] == 0 || table.ticks - last[2] >= TICKS_PER_SECOND);
        memmove(last + 1, last, 2 * sizeof(*last));
        last[0] = table.ticks;
    }
}

static void watch_for_flashes(enum ar_mode mode, int first_wave, int last_wave)
{
    struct raster *raster = raster_create(WIDTH, HEIGHT);
    struct viewport viewport = viewport_fit(WIDTH, HEIGHT, 0, 0, 0);
    struct flicker flickers[BLOCKS] = {0};
    table_start(&table, &ASTEROID_RUN, arena_setup(mode, 4, 1), HANDS_BOT);
    arena_skip_to(first_wave);
    while (table.summary.result == RESULT_NONE && game->wave <= last_wave) {
        table_tick(&table);
        look();
        raster_draw(raster, &list, &viewport, (struct raster_target){pixels, sizeof(*pixels), 0});
        for (int block = 0; block < BLOCKS; block++) {
            assert_calm(&flickers[block], luminance(block));
        }
    }
    assert_int_not_equal(table.summary.result, RESULT_LOST);
    raster_destroy(raster);
}

TEST(no_part_of_the_busiest_screens_flashes_more_than_three_times_a_second)
{
    watch_for_flashes(AR_ARCADE, test_is_long() ? 1 : 6, test_is_long() ? 12 : 6);
    watch_for_flashes(AR_VERSUS, 2, test_is_long() ? 99 : 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(banners_name_the_wave_the_boss_and_the_bonus),
        cmocka_unit_test(pop_ups_won_in_one_corner_add_up_or_stack_inside_the_field),
        cmocka_unit_test(a_prompt_shows_only_while_a_player_is_stuck),
        cmocka_unit_test(defeat_and_victory_each_have_a_scene_before_the_result),
        cmocka_unit_test(the_top_edge_of_the_classic_field_can_be_seen),
        cmocka_unit_test(latin_words_are_drawn_in_strokes_and_japanese_in_the_font),
        cmocka_unit_test(no_part_of_the_busiest_screens_flashes_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
