/* Times one take and prints its figures as JSON. With no argument it lists the scenes. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/contest.h"
#include "bench/fill.h"
#include "bench/measure.h"

#define PASSES 3
#define GPU_FRAMES 4

static struct gpu_figures count_gl_calls(const struct take *take)
{
    struct gpu_figures figures;
    const char *why = NULL;
    struct gpu_setup setup = {take->scene.width, take->scene.height, app_sheet, true};
    struct gpu *gpu = gpu_create(GPU_OFF_SCREEN, setup, &why);
    if (!gpu || !measure_gpu(gpu, &take->scene, take->frames, take->frames / GPU_FRAMES, INFINITY,
                             &figures)) {
        errx(EXIT_FAILURE, "%s: %s", take->scene.name, why ? why : "the GPU renderer failed");
    }
    gpu_destroy(gpu);
    return figures;
}

static void print_times(const struct take *take)
{
    const struct scene *scene = &take->scene;
    struct cpu_figures cpu;
    double copy_ms = measure_copy_ms(scene->width, scene->height);
    if (!measure_cpu(scene, take->frames, PASSES, &cpu)) {
        errx(EXIT_FAILURE, "no memory");
    }
    copy_ms = fmin(copy_ms, measure_copy_ms(scene->width, scene->height));
    struct contest_figures peers = contest_run(take);
    struct gpu_figures on_gpu = count_gl_calls(take);
    printf("{\"upright_ms\": %.5f, \"cairo_ms\": %.5f, \"sdl_ms\": %.5f, "
           "\"cairo_damage_ms\": %.5f, \"sdl_damage_ms\": %.5f, \"p99_ms\": %.5f, "
           "\"copy_ms\": %.5f, \"tick_ms\": %.5f, \"written\": %.4f, \"draw_calls\": %d, "
           "\"uploads\": %d, \"gpu_pixels\": ",
           cpu.paint.mean_ms, peers.cairo.whole_ms, peers.sdl.whole_ms, peers.cairo.damage_ms,
           peers.sdl.damage_ms, cpu.paint.p99_ms, copy_ms, cpu.tick.mean_ms, cpu.written,
           on_gpu.most_draw_calls, on_gpu.texture_uploads);
    struct fill fill = fill_measure(take);
    for (int i = 0; i < BRUSHES; i++) {
        printf("%s%.0f", i == 0 ? "[" : ", ", fill.pixels[i]);
    }
    puts("]}");
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        struct take take = take_from(argc, argv);
        print_times(&take);
        return EXIT_SUCCESS;
    }
    struct scene scene;
    for (int i = 0; scene_at(i, 0, 0, 0, &scene); i++) {
        puts(scene.name);
    }
    return EXIT_SUCCESS;
}
