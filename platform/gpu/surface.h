/* Where the GPU draws: an EGL context, on a card's GBM surface or off screen. */
#pragma once

#define EGL_NO_X11
#include <epoxy/egl.h>

#include "gpu/buffer.h"
#include "gpu/gbm_loader.h"

/* It starts zeroed. */
struct surface {
    struct gbm_loader gbm;
    struct gbm_device *device;
    struct gbm_surface *window;
    struct gbm_bo *buffers[GPU_BUFFERS];
    bool locked[GPU_BUFFERS];
    EGLDisplay display;
    EGLContext context;
    EGLConfig config;
    EGLSurface drawable;
    bool has_fences;
    int fence; /* of the frame last taken, or -1 */
};

/* Off screen if `drm_fd` is negative. NULL, or what went wrong; finish it in either case. */
const char *surface_init(struct surface *surface, int drm_fd);
void surface_finish(struct surface *surface);

/* Makes new buffers in place of any that it has, and selects it. NULL, or what went wrong. */
const char *surface_resize(struct surface *surface, int width, int height);

/* Makes its context the thread's own. */
bool surface_select(const struct surface *surface);

/* As gpu_take and gpu_release. */
bool surface_take(struct surface *surface, struct gpu_buffer *buffer);
void surface_release(struct surface *surface, int index);
