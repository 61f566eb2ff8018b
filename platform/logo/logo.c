#include "logo/logo.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "log.h"
#include "logo/logo_file.h"

void logo_init(struct logo *logo, const char *config, bool live)
{
    *logo = (struct logo){.live = live};
    if (config) {
        const char *slash = strrchr(config, '/');
        snprintf(logo->path, PATH_MAX, "%.*slogo.png", slash ? (int)(slash + 1 - config) : 0,
                 config);
        logo->exists = access(logo->path, F_OK) == 0;
    }
}

void logo_finish(struct logo *logo, struct machine *machine)
{
    worker_finish(&logo->worker);
    free(logo->read.pixels);
    free(machine->logo.pixels);
}

static void read_file(void *context)
{
    struct logo *logo = context;
    logo_file_read(logo->path, &logo->read, logo->problem);
}

static void hand_over(struct logo *logo, struct machine *machine)
{
    worker_finish(&logo->worker);
    free(machine->logo.pixels);
    machine->logo = logo->read;
    logo->read = (struct bitmap){0};
    if (*logo->problem) {
        log_line("%s", logo->problem);
    }
    memcpy(machine->problems[PROBLEM_LOGO], logo->problem, MESSAGE_BYTES);
}

void logo_poll(struct logo *logo, struct machine *machine, float pixels_a_unit)
{
    if (!logo->exists) {
        return;
    }
    int density = clamp_int((int)roundf(pixels_a_unit), 1, BITMAP_MOST_DENSITY);
    const struct bitmap *shown = &machine->logo;
    bool wanted = shown->revision == 0 || (shown->pixels && shown->density != density);
    if (wanted && !logo->worker.threaded &&
        worker_init(&logo->worker, logo->live, read_file, logo)) {
        logo->read = (struct bitmap){.density = density, .revision = shown->revision + 1};
        worker_start(&logo->worker);
    }
    if (worker_is_idle(&logo->worker) && logo->read.revision != 0) {
        hand_over(logo, machine);
    }
}
