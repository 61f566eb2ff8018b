#include "script/screenshot.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/png_file.h"
#include "raster/raster.h"

#define PIXEL_BYTES 4

void screenshots_finish(struct screenshots *screenshots)
{
    gpu_destroy(screenshots->gpu);
    screenshots->gpu = NULL;
}

bool screenshots_use_gpu(struct screenshots *screenshots, struct mode mode,
                         char problem[MESSAGE_BYTES])
{
    const char *why = "";
    struct gpu_setup setup = {mode.width, mode.height, app_sheet, .allow_software = true};
    screenshots_finish(screenshots);
    *screenshots =
        (struct screenshots){gpu_create(GPU_OFF_SCREEN, setup, &why), mode.width, mode.height};
    if (screenshots->gpu == NULL) {
        snprintf(problem, MESSAGE_BYTES, "the GPU renderer cannot start: %s", why);
    }
    return screenshots->gpu != NULL;
}

static bool paint_on_gpu(struct screenshots *screenshots, const struct frame *frame, void *pixels,
                         char problem[MESSAGE_BYTES])
{
    struct mode size = {.width = frame->viewport.width, .height = frame->viewport.height};
    bool fits = size.width == screenshots->width && size.height == screenshots->height;
    snprintf(problem, MESSAGE_BYTES, "the GPU renderer failed");
    return (fits || screenshots_use_gpu(screenshots, size, problem)) &&
           gpu_draw(screenshots->gpu, frame->list, &frame->viewport, frame->style) &&
           gpu_read(screenshots->gpu, pixels, size.width * PIXEL_BYTES);
}

static bool paint_on_cpu(const struct frame *frame, void *pixels)
{
    struct raster *raster = raster_create(frame->viewport.width, frame->viewport.height);
    if (raster == NULL) {
        return false;
    }
    struct raster_target target = {pixels, frame->viewport.width * PIXEL_BYTES, 0};
    raster_draw(raster, frame->list, &frame->viewport, target);
    raster_destroy(raster);
    return true;
}

bool screenshots_take(struct screenshots *screenshots, const struct frame *frame, const char *path,
                      char problem[MESSAGE_BYTES])
{
    int width = frame->viewport.width;
    int height = frame->viewport.height;
    void *pixels = calloc((size_t)width * height, PIXEL_BYTES);
    snprintf(problem, MESSAGE_BYTES, "out of memory");
    bool done =
        pixels != NULL && (screenshots->gpu ? paint_on_gpu(screenshots, frame, pixels, problem)
                                            : paint_on_cpu(frame, pixels));
    if (done && !png_write(path, pixels, width, height, width * PIXEL_BYTES)) {
        snprintf(problem, MESSAGE_BYTES, "cannot write %.140s: %s", path, strerror(errno));
        done = false;
    }
    free(pixels);
    return done;
}
