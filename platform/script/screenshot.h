/* Takes a script's screenshots, with either renderer. */
#pragma once

#include "app/app.h"
#include "gpu/gpu.h"

/* A zeroed one uses the CPU renderer. */
struct screenshots {
    struct gpu *gpu;
    int width, height; /* that it was made for */
};

/* Changes to the GPU renderer, even a software one. False, with the reason, if there is none. */
bool screenshots_use_gpu(struct screenshots *screenshots, struct mode mode,
                         char problem[MESSAGE_BYTES]);

void screenshots_finish(struct screenshots *screenshots);

bool screenshots_take(struct screenshots *screenshots, const struct frame *frame, const char *path,
                      char problem[MESSAGE_BYTES]);
