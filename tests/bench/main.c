/*
 * The measuring half of the benchmark; report.py drives it. A scene is named by its number.
 *
 *   time SCENE ROTATE PICTURES   prints its figures as JSON, or nothing past the last scene
 *   count SCENE ROTATE           for callgrind: prints how often it has called counted_frame
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/allocations.h"
#include "bench/contest.h"
#include "bench/measure.h"
#include "raster/raster.h"

#define WIDTH 1920
#define HEIGHT 1080
#define PLAY_FRAMES TICKS_OF_SECONDS(60)
#define ATTRACT_FRAMES TICKS_OF_SECONDS(90)
#define PASSES 5
#define GPU_STRIDE 181
#define COUNT_STRIDE 31

static int frames_of(const struct scene *scene)
{
    return scene->game < 0 ? ATTRACT_FRAMES : PLAY_FRAMES;
}

static bool print_times(const struct scene *scene, const char *pictures)
{
    struct cpu_figures cpu;
    struct gpu_figures on_gpu;
    const char *why = "no memory, or the GPU failed";
    const char *why_no_gpu;
    struct gpu *gpu =
        gpu_create(GPU_OFF_SCREEN, (struct gpu_setup){WIDTH, HEIGHT, app_sheet, true}, &why_no_gpu);
    bool good = gpu && measure_gpu(gpu, scene, frames_of(scene), GPU_STRIDE, INFINITY, &on_gpu);
    gpu_destroy(gpu);
    double copy_ms = measure_copy_ms(WIDTH, HEIGHT);
    if (!good || !measure_cpu(scene, frames_of(scene), PASSES, &cpu)) {
        fprintf(stderr, "%s: %s\n", scene->name, why_no_gpu ? why_no_gpu : why);
        return false;
    }
    struct contest_figures peers = contest_run(scene, frames_of(scene), pictures);
    printf("{\"name\": \"%s\", \"upright_ms\": %.4f, \"cairo_ms\": %.4f, \"sdl_ms\": %.4f, "
           "\"p99_ms\": %.4f, \"copy_ms\": %.4f, \"tick_ms\": %.4f, \"written\": %.4f, "
           "\"draw_calls\": %d, \"uploads\": %d}\n",
           scene->name, cpu.paint.mean_ms, peers.cairo_ms, peers.sdl_ms, cpu.paint.p99_ms,
           fmin(copy_ms, measure_copy_ms(WIDTH, HEIGHT)), cpu.tick.mean_ms, cpu.written,
           on_gpu.most_draw_calls, on_gpu.texture_uploads);
    return true;
}

static void play_frame(struct scene_run *run, struct raster *raster)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    scene_run_tick(run);
    raster_draw(raster, app_draw(run->app), &run->viewport,
                (struct raster_target){pixels, WIDTH * sizeof pixels[0], (int)(run->ticks % 2)});
}

/* Callgrind counts inside this function alone. */
__attribute__((noinline)) static long counted_frame(struct scene_run *run, struct raster *raster)
{
    long before = allocations_so_far();
    play_frame(run, raster);
    return allocations_so_far() - before;
}

/* A counted frame goes into the buffer that shows the frame two before it, as on a cabinet. */
static bool print_counts(const struct scene *scene)
{
    struct scene_run run;
    struct raster *raster = raster_create(WIDTH, HEIGHT);
    bool good = scene_run_init(&run, scene) && raster;
    long allocations = 0;
    for (int frame = 1; good && frame <= frames_of(scene); frame++) {
        if (frame % COUNT_STRIDE == 0) {
            allocations += counted_frame(&run, raster);
        } else if (frame % COUNT_STRIDE == COUNT_STRIDE - 2) {
            play_frame(&run, raster);
        } else {
            scene_run_tick(&run);
        }
    }
    printf("{\"frames\": %d, \"allocations\": %ld}\n", frames_of(scene) / COUNT_STRIDE,
           allocations);
    scene_run_finish(&run);
    raster_destroy(raster);
    return good;
}

int main(int argc, char **argv)
{
    bool timing = argc == 5 && strcmp(argv[1], "time") == 0;
    if (!timing && (argc != 4 || strcmp(argv[1], "count") != 0)) {
        fprintf(stderr, "Run the benchmark with: tests/run bench\n");
        return 2;
    }
    struct scene scene;
    if (!scene_at(atoi(argv[2]), WIDTH, HEIGHT, atoi(argv[3]), &scene)) {
        return EXIT_SUCCESS;
    }
    return (timing ? print_times(&scene, argv[4]) : print_counts(&scene)) ? EXIT_SUCCESS
                                                                          : EXIT_FAILURE;
}
