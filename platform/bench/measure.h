/* Frame times. On the CPU they are the thread's own time, which other programs hardly disturb. */
#pragma once

#include "bench/scene.h"
#include "gpu/gpu.h"

/* The calling thread's processor time. */
double measure_thread_ms(void);

/* Copying one frame of that size from memory to memory; 0 if there is no memory. */
double measure_copy_ms(int width, int height);

struct frame_times {
    double mean_ms, p99_ms;
};

struct cpu_figures {
    struct frame_times tick;  /* the rules, the bots and the draw list */
    struct frame_times paint; /* the CPU renderer, into two buffers by turns */
    double written;           /* the mean share of the screen, from 0 to 1 */
};

/* Runs the scene `passes` times and takes each frame's shortest. False if there is no memory. */
bool measure_cpu(const struct scene *scene, int frames, int passes, struct cpu_figures *figures);

struct gpu_figures {
    struct frame_times draw; /* by the wall clock, until the GPU has finished */
    int most_draw_calls, texture_uploads;
};

/*
 * Draws the last of each `stride` frames, with every effect, and stops early once that has taken
 * `most_ms`. False if anything fails.
 */
bool measure_gpu(struct gpu *gpu, const struct scene *scene, int frames, int stride, double most_ms,
                 struct gpu_figures *figures);
