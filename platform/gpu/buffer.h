/* An XRGB8888 buffer, described for drmModeAddFB2. */
#pragma once

#include <stdint.h>

#define GPU_BUFFERS 4

struct gpu_buffer {
    int index; /* under GPU_BUFFERS, and always the same buffer: keep its framebuffer id by this */
    uint32_t handle, pitch;
};
