#include "logo/logo.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "log.h"
#include "logo/logo_file.h"
#include "storage/kept_logo.h"

void logo_init(struct logo *logo, const char *config, const char *state_dir, bool live)
{
    *logo = (struct logo){.folder = state_dir ? strdup(state_dir) : NULL, .live = live};
    if (config && file_exists(path_beside(config, "logo.png").text)) {
        logo->file = strdup(path_beside(config, "logo.png").text);
    }
    logo->stale = logo->file || (state_dir && file_exists(kept_logo_path(state_dir).text));
}

void logo_finish(struct logo *logo, struct machine *machine)
{
    worker_finish(&logo->worker);
    free(logo->file);
    free(logo->folder);
    free(logo->read.picture.pixels);
    free(machine->logo.picture.pixels);
}

static void keep(const char *folder, struct pixels largest)
{
    struct bytes png = logo_file_encode(largest);
    if (!png.data || !kept_logo_write(folder, png)) {
        log_line("cannot keep a copy of the logo: %s", strerror(errno));
    }
    free(png.data);
}

static void read_files(void *context)
{
    struct logo *logo = context;
    struct pixels largest = {0};
    *logo->problem = '\0';
    if (logo->folder && logo->forget) {
        kept_logo_remove(logo->folder);
    }
    logo->read.only_kept =
        !logo->file && logo->folder && file_exists(kept_logo_path(logo->folder).text);
    if (logo->file || logo->read.only_kept) {
        largest = logo_file_read(logo->file ? logo->file : kept_logo_path(logo->folder).text,
                                 logo->problem);
    }
    if (largest.bgra && logo->file && logo->folder) {
        keep(logo->folder, largest);
    }
    if (largest.bgra) {
        scale_to_bitmap(&logo->read.picture, largest);
    }
    free(largest.bgra);
}

static void hand_over(struct logo *logo, struct machine *machine)
{
    worker_finish(&logo->worker);
    free(machine->logo.picture.pixels);
    machine->logo.picture = logo->read.picture;
    machine->logo.only_kept = logo->read.only_kept;
    logo->read = (struct machine_logo){0};
    if (*logo->problem) {
        log_line("%s", logo->problem);
    }
    memcpy(machine->problems[PROBLEM_LOGO], logo->problem, MESSAGE_BYTES);
}

void logo_poll(struct logo *logo, struct machine *machine, float pixels_a_unit)
{
    int density = clamp_int((int)roundf(pixels_a_unit), 1, BITMAP_MOST_DENSITY);
    const struct bitmap *shown = &machine->logo.picture;
    bool restoring = machine->job.running == JOB_RESTORE;
    bool wanted =
        logo->stale || machine->logo.forget || (shown->pixels && shown->density != density);
    logo->stale |= restoring;
    if (wanted && !restoring && !logo->worker.threaded &&
        worker_init(&logo->worker, logo->live, read_files, logo)) {
        logo->read.picture = (struct bitmap){.density = density, .revision = shown->revision + 1};
        logo->forget = machine->logo.forget;
        logo->stale = machine->logo.forget = false;
        worker_start(&logo->worker);
    }
    if (worker_is_idle(&logo->worker) && logo->read.picture.revision != 0) {
        hand_over(logo, machine);
    }
}
