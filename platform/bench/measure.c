#include "bench/measure.h"

#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "raster/raster.h"

#define COPIES 40
#define PIXEL_BYTES 4
#define PAGE_BYTES 4096

static double clock_ms(clockid_t clock)
{
    return (double)clock_read_ns(clock) / NS_PER_MS;
}

double measure_thread_ms(void)
{
    return clock_ms(CLOCK_THREAD_CPUTIME_ID);
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the times. */
static struct frame_times sum_up(double *times, int count)
{
    qsort(times, count, sizeof *times, by_size);
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += times[i];
    }
    return (struct frame_times){sum / count, times[count * 99 / 100]};
}

/* Two frames, end to end, aligned as a card's are and with their pages already there. */
static char *two_frames(size_t frame_bytes)
{
    char *frames = aligned_alloc(PAGE_BYTES, (2 * frame_bytes / PAGE_BYTES + 1) * PAGE_BYTES);
    return frames ? memset(frames, 1, 2 * frame_bytes) : NULL;
}

double measure_copy_ms(int width, int height)
{
    /* The compiler cannot see through this pointer, so it cannot drop a copy. */
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    size_t bytes = (size_t)width * height * PIXEL_BYTES;
    char *frames = two_frames(bytes);
    double shortest = frames ? INFINITY : 0;
    for (int i = 0; frames && i < COPIES; i++) {
        double start = measure_thread_ms();
        copy(frames + bytes, frames, bytes);
        shortest = fmin(shortest, measure_thread_ms() - start);
    }
    free(frames);
    return shortest;
}

struct cpu_trial {
    int frames;
    size_t frame_bytes;
    struct raster *raster;
    char *buffers;
    double *tick_ms, *paint_ms;
    double written;
};

static void keep_shorter(double *kept, double time)
{
    *kept = *kept > 0 ? fmin(*kept, time) : time;
}

static void time_frame(struct cpu_trial *trial, struct scene_run *run, int frame)
{
    int buffer = frame % 2;
    struct raster_target target = {trial->buffers + buffer * trial->frame_bytes,
                                   run->scene.width * PIXEL_BYTES, buffer};
    double start = measure_thread_ms();
    scene_run_tick(run);
    const struct draw_list *list = app_draw(run->app);
    double listed = measure_thread_ms();
    size_t bytes = raster_draw(trial->raster, list, &run->viewport, target);
    keep_shorter(&trial->paint_ms[frame], measure_thread_ms() - listed);
    keep_shorter(&trial->tick_ms[frame], listed - start);
    trial->written += (double)bytes / (double)trial->frame_bytes / trial->frames;
}

static bool time_pass(struct cpu_trial *trial, const struct scene *scene)
{
    struct scene_run run;
    bool ready = scene_run_init(&run, scene);
    raster_invalidate(trial->raster);
    trial->written = 0;
    for (int frame = 0; ready && frame < trial->frames; frame++) {
        time_frame(trial, &run, frame);
    }
    scene_run_finish(&run);
    return ready;
}

bool measure_cpu(const struct scene *scene, int frames, int passes, struct cpu_figures *figures)
{
    size_t frame_bytes = (size_t)scene->width * scene->height * PIXEL_BYTES;
    struct cpu_trial trial = {
        .frames = frames,
        .frame_bytes = frame_bytes,
        .raster = raster_create(scene->width, scene->height),
        .buffers = two_frames(frame_bytes),
        .tick_ms = calloc(frames, sizeof(double)),
        .paint_ms = calloc(frames, sizeof(double)),
    };
    bool good = trial.raster && trial.buffers && trial.tick_ms && trial.paint_ms;
    for (int pass = 0; good && pass < passes; pass++) {
        good = time_pass(&trial, scene);
    }
    if (good) {
        *figures = (struct cpu_figures){sum_up(trial.tick_ms, frames),
                                        sum_up(trial.paint_ms, frames), trial.written};
    }
    raster_destroy(trial.raster);
    free(trial.buffers);
    free(trial.tick_ms);
    free(trial.paint_ms);
    return good;
}

static bool time_gpu_frame(struct gpu *gpu, struct scene_run *run, double *time,
                           struct gpu_figures *figures)
{
    const struct draw_list *list = app_draw(run->app);
    struct gpu_counts before = gpu_counts(gpu);
    double start = clock_ms(CLOCK_MONOTONIC);
    bool drawn =
        gpu_draw(gpu, list, &run->viewport, (struct frame_style){true, true, QUALITY_FULL});
    gpu_wait(gpu);
    *time = clock_ms(CLOCK_MONOTONIC) - start;
    struct gpu_counts after = gpu_counts(gpu);
    figures->most_draw_calls =
        max_int(figures->most_draw_calls, (int)(after.draw_calls - before.draw_calls));
    figures->texture_uploads += (int)(after.texture_uploads - before.texture_uploads);
    return drawn;
}

bool measure_gpu(struct gpu *gpu, const struct scene *scene, int frames, int stride, double most_ms,
                 struct gpu_figures *figures)
{
    *figures = (struct gpu_figures){0};
    double *times = calloc(frames / stride, sizeof *times);
    struct scene_run run;
    bool good = scene_run_init(&run, scene) && times;
    int count = 0;
    while (good && count < frames / stride && most_ms > 0) {
        for (int tick = 0; tick < stride; tick++) {
            scene_run_tick(&run);
        }
        /* The first is drawn twice, since a driver compiles its shaders on first use. */
        for (int draws = count == 0 ? 2 : 1; good && draws > 0; draws--) {
            good = time_gpu_frame(gpu, &run, &times[count], figures);
        }
        most_ms -= times[count++];
    }
    if (good) {
        figures->draw = sum_up(times, count);
    }
    scene_run_finish(&run);
    free(times);
    return good;
}
