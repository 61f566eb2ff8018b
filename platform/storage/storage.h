/* Keeps a cabinet's records and replays in its state folder, and does its backups. */
#pragma once

#include "app/app.h"

struct storage;

struct storage_options {
    const char *state_dir; /* made if it is missing; NULL keeps everything in memory */
    const char *config;    /* the settings file; NULL for none */

    /*
     * For the cabinet proper: a thread does the work, and an unusable folder is a problem on the
     * screen. Otherwise, as in a script, work is done before storage_exchange returns, an unusable
     * folder is an error, and the machine is never restarted or switched off.
     */
    bool live;
};

/* Loads the records, applies the settings file and counts a boot. NULL after logging why not. */
struct storage *storage_open(const struct storage_options *options);

/* What to give app_create. */
const struct records *storage_records(const struct storage *storage);

/*
 * Call it once before the first tick and after every tick. It takes the cabinet's changed records,
 * recording to keep, wanted replay and job (all but JOB_BENCH), and gives it the answers,
 * machine.storage, machine.system, machine.settings_problems and their problems.
 * When live, it never allocates and never waits.
 */
void storage_exchange(struct storage *storage, struct app *app);

/* Stores what is left and notes a clean exit. Either argument may be NULL. */
void storage_close(struct storage *storage, struct app *app);
