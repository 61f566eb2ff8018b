/* Keeps the machine's copy of the owner's logo at the screen's own resolution. */
#pragma once

#include <limits.h>

#include "core/machine.h"
#include "worker.h"

struct logo {
    char path[PATH_MAX];
    bool live, exists;
    struct worker worker; /* it has a thread only while it reads */
    struct bitmap read;
    char problem[MESSAGE_BYTES];
};

/* For the logo.png beside `config`, which may be NULL. While `live`, no call waits for the file. */
void logo_init(struct logo *logo, const char *config, bool live);
void logo_finish(struct logo *logo, struct machine *machine);

/* Reads it at first, and again when the screen has another number of pixels to a canvas unit. */
void logo_poll(struct logo *logo, struct machine *machine, float pixels_a_unit);
