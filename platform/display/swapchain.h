/* A renderer and its buffers: one is on the screen while one is drawn. */
#pragma once

#include "display/atomic.h"
#include "gpu/gpu.h"
#include "raster/raster.h"

#define SWAPCHAIN_PIXEL_BYTES 4
#define SWAPCHAIN_NONE (-1)

struct swapchain_buffer {
    uint32_t framebuffer;
    uint32_t handle, pitch; /* the rest is for a dumb buffer */
    uint64_t size;
    void *pixels;
};

/* A zeroed one holds nothing, and may be finished. */
struct swapchain {
    int fd, width, height;
    struct raster *raster; /* either this, into dumb buffers */
    struct gpu *gpu;       /* or this, into a GBM surface */
    struct swapchain_buffer buffers[GPU_BUFFERS];
    int shown, drawn;
};

/* 0 or an errno. Either way it must be finished. */
int swapchain_init_cpu(struct swapchain *swapchain, int fd, int width, int height);

/* It borrows a renderer of that size, whose buffers are new. */
void swapchain_init_gpu(struct swapchain *swapchain, int fd, int width, int height,
                        struct gpu *gpu);

/* Removing the framebuffer that is on the screen blanks it, so show another first. */
void swapchain_finish(struct swapchain *swapchain);

/* Draws into a buffer that is not on the screen, scaled to its size. The id is 0 on failure. */
struct framebuffer swapchain_draw(struct swapchain *swapchain, const struct frame *frame);

/* Says whether the buffer last drawn has reached the screen, or never will. */
void swapchain_commit(struct swapchain *swapchain, bool shown);
