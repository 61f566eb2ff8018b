/* Modesets and flips by atomic commits. Each returns 0 or an errno. */
#pragma once

#include "display/connector.h"

struct framebuffer {
    uint32_t id;
    int width, height; /* the plane scales it to the mode, if it can */
};

/* A zeroed one is ready for atomic_modeset. */
struct atomic {
    drmModeAtomicReq *request; /* kept from one flip to the next */
    uint32_t plane, framebuffer_property;
};

/* Shows the framebuffer on that connector alone, and waits until it does. */
int atomic_modeset(struct atomic *atomic, int fd, const struct connector *connector,
                   const drmModeModeInfo *timing, struct framebuffer framebuffer);

/* Asks for a flip, whose event will carry `tag`. */
int atomic_flip(struct atomic *atomic, int fd, uint32_t framebuffer, void *tag);

void atomic_finish(struct atomic *atomic);
