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
    gpu = gpu_create(GPU_OFF_SCREEN, (struct gpu_setup){WIDTH, HEIGHT, cabinet_sheet, true}, &why);
    return gpu ? 0 : -1;
}

static int close_gpu(void **fixture __attribute__((unused)))
{
    gpu_destroy(gpu);
    return 0;
}

static struct cabinet *new_cabinet(void)
{
    struct cabinet *cabinet = visit_new();
    visit_monitor(cabinet, WIDTH, HEIGHT);
    return cabinet;
}

static void check_turned(struct cabinet *cabinet, int rotate)
{
    cabinet_machine(cabinet)->display.panel_rotate = rotate;
    struct viewport viewport = cabinet_viewport(cabinet);
    const struct draw_list *list = cabinet_draw(cabinet);
    struct picture on_cpu = picture_create(&viewport);
    struct picture on_gpu = picture_create(&viewport);
    picture_draw(on_cpu, list, &viewport);
    assert_true(gpu_draw(gpu, list, &viewport, (struct frame_style){0}));
    assert_true(gpu_read(gpu, on_gpu.pixels, picture_target(on_gpu, 0).pitch));
    if (!picture_resembles(on_cpu, on_gpu)) {
        fail_msg("they differ on the %s screen, turned %d", cabinet_screen_name(cabinet), rotate);
    }
    picture_destroy(on_cpu);
    picture_destroy(on_gpu);
}

static void check(struct cabinet *cabinet)
{
    check_turned(cabinet, 270);
    check_turned(cabinet, 0);
}

static void check_at(struct cabinet *cabinet, const char *screen)
{
    visit_until(cabinet, screen, 30);
    visit_wait(cabinet, TICKS_OF_SECONDS(1));
    check(cabinet);
}

TEST(through_the_attract_cycle_and_the_menu)
{
    struct cabinet *cabinet = new_cabinet();
    while (cabinet->attract.cycle == 0) {
        visit_wait(cabinet, TICKS_OF_SECONDS(5));
        check(cabinet);
    }
    visit_tap(cabinet, P1(START));
    check_at(cabinet, "menu");
    cabinet_destroy(cabinet);
}

TEST(in_every_mode_with_touch_controls_and_paused)
{
    for (int i = 0; i < games_count() * GAME_MODES; i++) {
        const struct game *game = games_at(i / GAME_MODES);
        int mode = i % GAME_MODES;
        if (mode < game->mode_count) {
            struct cabinet *cabinet = new_cabinet();
            visit_touch(cabinet, vec(1, 1));
            cabinet_start_game(cabinet, i / GAME_MODES, mode, game->modes[mode].players);
            cabinet_use_bot(cabinet, true);
            for (int moment = 0; moment < 3; moment++) {
                visit_wait(cabinet, TICKS_OF_SECONDS(7));
                check(cabinet);
            }
            visit_tap(cabinet, CONTROL_PAUSE);
            check_at(cabinet, "paused");
            cabinet_destroy(cabinet);
        }
    }
}

TEST(after_the_last_life)
{
    struct cabinet *cabinet = new_cabinet();
    visit_start(cabinet, "gridbomb", "arcade", 1);
    visit_lose(cabinet);
    check_at(cabinet, "continue");
    check_at(cabinet, "game_over");
    check_at(cabinet, "initials");
    cabinet_destroy(cabinet);
}

static void check_pages_under(struct cabinet *cabinet)
{
    struct service *service = &cabinet->service;
    const struct page *parent = operator_page(cabinet);
    check(cabinet);
    for (int i = 0; parent->rows && i < operator_rows(cabinet)->count; i++) {
        const struct row *row = &operator_rows(cabinet)->items[i];
        if (row->opens) {
            page_open(service, row->opens, row->subject);
            check_pages_under(cabinet);
            page_back(service);
        }
    }
}

TEST(on_the_pages_of_the_service_menu)
{
    struct cabinet *cabinet = new_cabinet();
    visit_tap(cabinet, CONTROL_TEST);
    assert_screen(cabinet, "service");
    check_pages_under(cabinet);
    cabinet_destroy(cabinet);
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
