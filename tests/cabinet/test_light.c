/* The picture is safe to stand in public: it does not flash, and it does not burn in. */
#include <string.h>

#include "raster/raster.h"
#include "support/visitor.h"

#define WIDTH 400
#define HEIGHT 240
#define SAMPLE_PITCH 5
#define QUARTERS 4
/* Half of the swing in relative luminance that the guidelines for broadcasters call a flash. */
#define FLASH_SWING 0.05f
#define MOST_SWINGS_A_SECOND 6
#define ALIKE_LEVELS 16
#define HALF_BRIGHT 0x808080 /* in any channel */

static uint32_t pixels[HEIGHT][WIDTH];

/* Follows the mean light of one quarter of the screen, and notes each time that it turns round. */
struct meter {
    float extreme;
    int direction;
    int swings;
    int swing_ticks[MOST_SWINGS_A_SECOND];
    bool too_fast;
};

static void paint(struct raster *raster, struct app *app)
{
    const struct draw_list *list = app_draw(app);
    raster_draw(raster, list, &app->core.viewport,
                (struct raster_target){.pixels = pixels, .pitch = sizeof pixels[0]});
}

static float luminance(uint32_t pixel)
{
    float red = (float)(pixel >> 16 & 0xff) / 255;
    float green = (float)(pixel >> 8 & 0xff) / 255;
    float blue = (float)(pixel & 0xff) / 255;
    return 0.2126f * red * red + 0.7152f * green * green + 0.0722f * blue * blue;
}

static float light_of(int quarter)
{
    float sum = 0;
    int samples = 0;
    for (int y = 0; y < HEIGHT / 2; y += SAMPLE_PITCH) {
        for (int x = 0; x < WIDTH / 2; x += SAMPLE_PITCH, samples++) {
            sum += luminance(pixels[y + quarter / 2 * HEIGHT / 2][x + quarter % 2 * WIDTH / 2]);
        }
    }
    return sum / (float)samples;
}

static void measure(struct meter *meter, float light, int tick)
{
    float change = light - meter->extreme;
    if (change * (float)meter->direction > 0) {
        meter->extreme = light;
    } else if (fabsf(change) >= FLASH_SWING) {
        int *oldest = &meter->swing_ticks[meter->swings % MOST_SWINGS_A_SECOND];
        meter->too_fast |=
            meter->swings++ >= MOST_SWINGS_A_SECOND && tick - *oldest < TICKS_PER_SECOND;
        *oldest = tick;
        meter->direction = change > 0 ? 1 : -1;
        meter->extreme = light;
    }
}

static void watch_for_flashes(struct app *app, int seconds)
{
    struct raster *raster = raster_create(WIDTH, HEIGHT);
    struct meter meters[QUARTERS] = {0};
    visit_monitor(app, WIDTH, HEIGHT);
    for (int tick = 0; tick < TICKS_OF_SECONDS(seconds); tick++) {
        visit_wait(app, 1);
        paint(raster, app);
        for (int quarter = 0; quarter < QUARTERS; quarter++) {
            measure(&meters[quarter], light_of(quarter), tick);
            assert_false(meters[quarter].too_fast);
        }
    }
    raster_destroy(raster);
}

TEST(the_meter_passes_three_flashes_a_second_and_not_four)
{
    for (int hertz = 3; hertz <= 4; hertz++) {
        struct meter meter = {0};
        for (int tick = 0; tick < TICKS_OF_SECONDS(3); tick++) {
            measure(&meter, tick % (TICKS_PER_SECOND / hertz) < 4 ? 0.3f : 0.2f, tick);
        }
        assert_int_equal(meter.too_fast, hertz == 4);
    }
}

TEST(nothing_flashes_more_than_three_times_a_second)
{
    struct app *app = visit_new();
    watch_for_flashes(app, attract_cycle_seconds(&app->core));
    app_use_bot(app, true);
    visit_set(app, SETTING_LIVES, "9");
    for (int game = 0; game < games_count(); game++) {
        for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
            app_start_game(app, game, mode, games_at(game)->modes[mode].players);
            watch_for_flashes(app, test_is_long() ? 900 : 40);
        }
    }
    app_destroy(app);
}

static bool is_alike(uint32_t a, uint32_t b)
{
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > ALIKE_LEVELS) {
            return false;
        }
    }
    return true;
}

/* Blacks out each pixel of `first` that has changed, and returns how many bright ones are left. */
static int count_unchanged(uint32_t first[HEIGHT][WIDTH])
{
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            first[y][x] = is_alike(first[y][x], pixels[y][x]) ? first[y][x] : 0;
            count += (first[y][x] & HALF_BRIGHT) != 0;
        }
    }
    return count;
}

TEST(no_bright_pixel_stays_the_same_through_an_attract_cycle)
{
    const char *const hidden[] = {"none", "gridbomb", "asteroid-run"};
    for (int i = 0; i < COUNT_OF(hidden); i++) {
        static uint32_t first[HEIGHT][WIDTH];
        struct app *app = visit_new();
        struct raster *raster = raster_create(WIDTH, HEIGHT);
        visit_set(app, SETTING_HIDDEN_GAMES, hidden[i]);
        visit_set(app, SETTING_FREE_PLAY, i ? "no" : "yes");
        visit_monitor(app, WIDTH, HEIGHT);
        paint(raster, app);
        memcpy(first, pixels, sizeof first);
        assert_true(count_unchanged(first) > 1000);
        while (attract_of(app)->cycle == 0) {
            visit_wait(app, TICKS_OF_SECONDS(2));
            paint(raster, app);
            count_unchanged(first);
        }
        assert_int_equal(count_unchanged(first), 0);
        raster_destroy(raster);
        app_destroy(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meter_passes_three_flashes_a_second_and_not_four),
        cmocka_unit_test(nothing_flashes_more_than_three_times_a_second),
        cmocka_unit_test(no_bright_pixel_stays_the_same_through_an_attract_cycle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
