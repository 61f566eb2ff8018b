/*
 * Keeps the machine's picture of the owner's logo at the screen's own resolution. It is from
 * logo.png, or without that from the copy that the state folder keeps of the last one.
 */
#pragma once

#include "core/machine.h"
#include "worker.h"

struct logo {
    char *file, *folder; /* NULL if there is no such file, and no state folder */
    bool live;
    bool stale; /* what the files hold may not be what the machine has */

    struct worker worker; /* it has a thread only while it reads */
    bool forget;
    struct machine_logo read;
    char problem[MESSAGE_BYTES];
};

/* Either path may be NULL. While `live`, logo_poll never waits for a file. */
void logo_init(struct logo *logo, const char *config, const char *state_dir, bool live);
void logo_finish(struct logo *logo, struct machine *machine);

/* Reads it at first, after a restore, and when a canvas unit has another number of pixels. */
void logo_poll(struct logo *logo, struct machine *machine, float pixels_a_unit);
