#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "log.h"

#define COMMAND_FRAMES TICKS_OF_SECONDS(20)
#define SUMMARY_FRAMES TICKS_OF_SECONDS(8)
#define GPU_STRIDE 4
#define MOST_GPU_MS 8000 /* a scene; one that holds 60 Hz never takes this long */
#define FRAME_MS (1000.0 / TICKS_PER_SECOND)

/* The slowest scene's times, tick and drawing together. */
struct slowest {
    struct scene scene;
    struct frame_times times;
};

static void note_scene(struct slowest *slowest, const struct scene *scene, struct frame_times tick,
                       struct frame_times draw)
{
    struct frame_times both = {tick.mean_ms + draw.mean_ms, tick.mean_ms + draw.p99_ms};
    if (both.p99_ms > slowest->times.p99_ms) {
        *slowest = (struct slowest){*scene, both};
    }
}

static const char *verdict(const struct slowest *slowest)
{
    return slowest->times.p99_ms <= FRAME_MS    ? "holds 60 frames a second"
           : slowest->times.mean_ms <= FRAME_MS ? "misses a frame now and then"
                                                : "is too slow at this size; choose a smaller mode";
}

/* Measures with the CPU renderer, and with `gpu` unless it is NULL. Each has its slowest scene. */
static bool measure_scenes(struct scene scene, struct gpu *gpu, int frames, bool print,
                           struct slowest slowest[2])
{
    for (int i = 0; scene_at(i, scene.width, scene.height, scene.rotate, &scene); i++) {
        struct cpu_figures cpu;
        struct gpu_figures on_gpu = {0};
        if (!measure_cpu(&scene, frames, 1, &cpu) ||
            (gpu && !measure_gpu(gpu, &scene, frames, GPU_STRIDE, MOST_GPU_MS, &on_gpu))) {
            log_line("cannot measure %s: no memory, or the GPU failed", scene.name);
            return false;
        }
        note_scene(&slowest[0], &scene, cpu.tick, cpu.paint);
        note_scene(&slowest[1], &scene, cpu.tick, on_gpu.draw);
        if (print) {
            printf("%-22s %6.2f %9.2f %8.2f %8.0f%%", scene.name, cpu.tick.mean_ms,
                   cpu.paint.mean_ms, cpu.paint.p99_ms, 100 * cpu.written);
            printf(gpu ? " %9.2f %8.2f\n" : "\n", on_gpu.draw.mean_ms, on_gpu.draw.p99_ms);
            fflush(stdout);
        }
    }
    return true;
}

static struct gpu *open_gpu(int width, int height, bool allow_software, const char **why)
{
    struct gpu_setup setup = {width, height, app_sheet, allow_software};
    return gpu_create(GPU_OFF_SCREEN, setup, why);
}

int bench_command(int width, int height, int rotate)
{
    const char *why;
    struct gpu *gpu = open_gpu(width, height, false, &why);
    printf("Milliseconds a frame at %dx%d, turned %d degrees. A frame may take %.1f; copying one "
           "takes %.2f.\n\n",
           width, height, rotate, FRAME_MS, measure_copy_ms(width, height));
    printf("%-22s %6s %9s %8s %9s%s\n", "scene", "tick", "CPU mean", "CPU 99%", "repainted",
           gpu ? "  GPU mean  GPU 99%" : "");
    struct slowest slowest[2] = {0};
    struct scene screen = {.width = width, .height = height, .rotate = rotate};
    bool good = measure_scenes(screen, gpu, COMMAND_FRAMES, true, slowest);
    if (good) {
        printf("\nThe CPU renderer %s.\n", verdict(&slowest[0]));
        printf("The GPU renderer %s%s.\n",
               gpu ? "" : "was not measured: ", gpu ? verdict(&slowest[1]) : why);
    }
    gpu_destroy(gpu);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

bool bench_summary(int width, int height, int rotate, bool on_gpu, char *outcome, size_t bytes)
{
    const char *why = NULL;
    struct gpu *gpu = on_gpu ? open_gpu(width, height, true, &why) : NULL;
    struct scene screen = {.width = width, .height = height, .rotate = rotate};
    struct slowest both[2] = {0};
    bool good = !why && measure_scenes(screen, gpu, SUMMARY_FRAMES, false, both);
    struct slowest slowest = both[on_gpu];
    gpu_destroy(gpu);
    if (!good) {
        snprintf(outcome, bytes, "Nothing was measured: %s.",
                 why ? why : "no memory, or the GPU failed");
        return false;
    }
    snprintf(outcome, bytes,
             "At %dx%d the %s renderer %s. The slowest scene, %s, takes %.1f ms a frame, and 99 "
             "frames in 100 take at most %.1f ms. The limit is %.1f ms.",
             width, height, on_gpu ? "GPU" : "CPU", verdict(&slowest), slowest.scene.name,
             slowest.times.mean_ms, slowest.times.p99_ms, FRAME_MS);
    return true;
}
