/*
 * The service menu's backups, report, updates, restart and power off. They have a worker of their
 * own, so that a coin never waits for a USB stick.
 */
#pragma once

#include "core/core.h"
#include "storage/saver.h"

enum job_stage {
    JOB_STAGE_IDLE,
    JOB_STAGE_WORKING,
    JOB_STAGE_SAVING /* the outcome waits until restored records are stored */
};

struct jobs {
    struct worker worker;
    struct saver *saver;
    enum job_stage stage;
    const char *folder; /* NULL if nothing is stored */
    bool may_stop_machine;
    atomic_bool stop;
    atomic_int percent;

    /* The worker's while it is busy. */
    struct machine_job job;
    bool writable;
    char *description; /* of the cabinet, for a report */
    struct state present, backup;
    struct pending_replay *replays; /* of `backup` */
};

/* For zeroed jobs. False if they can get no thread. */
bool jobs_init(struct jobs *jobs, struct saver *saver, bool live);

/*
 * Once a tick, after the saver: begins the job that is asked for, or gives its outcome. Returns
 * NULL, or the records that must now take the place of the core's.
 */
const struct records *jobs_exchange(struct jobs *jobs, struct core *core);

/* Cuts short a job that is waiting for the system. */
void jobs_finish(struct jobs *jobs);
