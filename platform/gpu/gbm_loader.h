/* GBM, loaded by name. Linking it would make all of Mesa a dependency of every cabinet. */
#pragma once

#include <gbm.h>
#include <stdbool.h>

/* clang-format off */
#define GBM_FUNCTIONS(F) \
    F(bo_get_handle) F(bo_get_stride) F(create_device) F(device_destroy) F(surface_create) \
    F(surface_destroy) F(surface_lock_front_buffer) F(surface_release_buffer)
/* clang-format on */

#define GBM_POINTER(name) __typeof__(gbm_##name) *(name);

struct gbm_loader {
    GBM_FUNCTIONS(GBM_POINTER)
};

/* The library stays loaded: Mesa leaves threads and exit handlers behind. */
bool gbm_loader_init(struct gbm_loader *gbm);
