/*
 * The GPU renderer: a draw list through EGL and GLES2, to a GBM surface or off screen.
 *
 * GBM, EGL and GLES are opened when a renderer is made, so a cabinet that draws on the CPU never
 * maps Mesa. A renderer belongs to the thread that made it. After any failure, destroy it.
 */
#pragma once

#include "draw/frame.h"
#include "gpu/buffer.h"

struct gpu;

struct gpu_setup {
    int width, height;
    const struct sprite_sheet *(*sheet)(int index); /* app_sheet */
    bool allow_software;                            /* else it refuses llvmpipe and its like */
};

#define GPU_OFF_SCREEN (-1) /* in place of a card */

/* NULL on failure, and then `*why` is a constant phrase for the log. */
struct gpu *gpu_create(int drm_fd, struct gpu_setup setup, const char **why);

/*
 * Gives it new buffers, and keeps the driver, the art and the compiled shaders. Remove the KMS
 * framebuffers of the old ones first. NULL, or why it failed.
 */
const char *gpu_resize(struct gpu *gpu, struct gpu_setup setup);

/* Remove the KMS framebuffers of its buffers first. It leaves the card open. Takes NULL. */
void gpu_destroy(struct gpu *gpu);

/*
 * Starts the GPU on a frame. The viewport must be for the set-up's size.
 * It fails on a sprite that stands in none of the sheets.
 */
bool gpu_draw(struct gpu *gpu, const struct draw_list *list, const struct viewport *viewport,
              struct frame_style effects);

/* Waits for the frame just drawn. */
void gpu_wait(struct gpu *gpu);

/* Waits for the frame just drawn, and copies it out as XRGB8888. Call it before gpu_take. */
bool gpu_read(struct gpu *gpu, void *pixels, int pitch);

/* What it has asked of GL since it was made. */
struct gpu_counts {
    uint64_t draw_calls, texture_uploads;
};

struct gpu_counts gpu_counts(const struct gpu *gpu);

/* On a card: ends the frame just drawn and lends its buffer. A flip waits for the GPU by itself. */
bool gpu_take(struct gpu *gpu, struct gpu_buffer *buffer);

/* When the GPU finished the frame last taken, on the monotonic clock; 0 if that is not known. */
int64_t gpu_finished_ns(const struct gpu *gpu);

/* Gives a buffer back once it has left the screen, or its flip was refused. Hold at most two. */
void gpu_release(struct gpu *gpu, int index);
