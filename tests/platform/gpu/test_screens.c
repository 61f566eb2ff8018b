/* The two renderers agree on every screen of the cabinet, wide and turned. */
#include "support/operator.h"

#include "gpu/gpu.h"
#include "raster/picture.h"

#define WIDTH 800
#define HEIGHT 480

static struct gpu *gpu;

static int open_gpu(void **fixture __attribute__((unused)))
{
    const char *why;
    gpu = gpu_create(GPU_OFF_SCREEN, (struct gpu_setup){WIDTH, HEIGHT, app_sheet, true}, &why);
    return gpu ? 0 : -1;
}

static int close_gpu(void **fixture __attribute__((unused)))
{
    gpu_destroy(gpu);
    return 0;
}

static struct app *new_cabinet(void)
{
    struct app *app = visit_new();
    visit_monitor(app, WIDTH, HEIGHT);
    return app;
}

static void check_turned(struct app *app, int rotate)
{
    app_core(app)->machine.display.panel_rotate = rotate;
    struct viewport viewport = app_viewport(app);
    const struct draw_list *list = app_draw(app);
    struct picture on_cpu = picture_create(&viewport);
    struct picture on_gpu = picture_create(&viewport);
    picture_draw(on_cpu, list, &viewport);
    assert_true(gpu_draw(gpu, list, &viewport, (struct frame_style){0}));
    assert_true(gpu_read(gpu, on_gpu.pixels, picture_target(on_gpu, 0).pitch));
    if (!picture_resembles(on_cpu, on_gpu)) {
        fail_msg("they differ on the %s screen, turned %d", app_screen_name(app), rotate);
    }
    picture_destroy(on_cpu);
    picture_destroy(on_gpu);
}

static void check(struct app *app)
{
    check_turned(app, 270);
    check_turned(app, 0);
}

static void check_at(struct app *app, const char *screen)
{
    visit_until(app, screen, 30);
    visit_wait(app, TICKS_OF_SECONDS(1));
    check(app);
}

TEST(through_the_attract_cycle_and_the_menu)
{
    struct app *app = new_cabinet();
    while (attract_of(app)->cycle == 0) {
        visit_wait(app, TICKS_OF_SECONDS(5));
        check(app);
    }
    visit_tap(app, P1(START));
    check_at(app, "menu");
    app_destroy(app);
}

TEST(in_every_mode_with_touch_controls_and_paused)
{
    for (int i = 0; i < games_count() * GAME_MODES; i++) {
        const struct game *game = games_at(i / GAME_MODES);
        int mode = i % GAME_MODES;
        if (mode < game->mode_count) {
            struct app *app = new_cabinet();
            visit_touch(app, vec(1, 1));
            app_start_game(app, i / GAME_MODES, mode, game->modes[mode].players);
            app_use_bot(app, true);
            for (int moment = 0; moment < 3; moment++) {
                visit_wait(app, TICKS_OF_SECONDS(7));
                check(app);
            }
            visit_tap(app, CONTROL_PAUSE);
            check_at(app, "paused");
            app_destroy(app);
        }
    }
}

TEST(after_the_last_life)
{
    struct app *app = new_cabinet();
    visit_start(app, "gridbomb", "arcade", 1);
    visit_lose(app);
    check_at(app, "continue");
    check_at(app, "game_over");
    check_at(app, "initials");
    app_destroy(app);
}

static void check_pages_under(struct app *app)
{
    struct service *service = &app->service;
    const struct page *parent = operator_page(app);
    check(app);
    for (int i = 0; parent->rows && i < operator_rows(app)->count; i++) {
        const struct row *row = &operator_rows(app)->items[i];
        if (row->opens) {
            page_open(service, row->opens, row->subject);
            check_pages_under(app);
            page_back(service);
        }
    }
}

TEST(on_the_pages_of_the_service_menu)
{
    struct app *app = new_cabinet();
    visit_tap(app, CONTROL_TEST);
    assert_screen(app, "service");
    check_pages_under(app);
    app_destroy(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(through_the_attract_cycle_and_the_menu),
        cmocka_unit_test(in_every_mode_with_touch_controls_and_paused),
        cmocka_unit_test(after_the_last_life),
        cmocka_unit_test(on_the_pages_of_the_service_menu),
    };
    return cmocka_run_group_tests(tests, open_gpu, close_gpu);
}
