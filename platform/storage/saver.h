/* Saves records and fetches replays on a worker, so that no tick waits for the disk. */
#pragma once

#include "storage/store.h"
#include "worker.h"

/* What the worker is to do next. */
struct save_request {
    bool save;
    uint64_t recording_id; /* not 0 if `replay` is to be kept */
    uint64_t wanted_id;    /* not 0 if `replay` is to be fetched afterwards */
    bool found;
};

struct saver {
    struct worker worker;

    /* The worker's while it is busy. The caller zeroes the request once it has the outcome. */
    struct store store;
    struct save_request request;
    struct replay replay;

    /* These wait for the worker to be idle. */
    uint64_t recording_id;
    struct replay recording;

    int ticks_unsaved;
};

/* For a zeroed saver whose store is open. False if it can get no thread. */
bool saver_init(struct saver *saver, bool threaded);

/* At any time: copies a recording, to be stored under `id` with the next save. */
void saver_keep_recording(struct saver *saver, uint64_t id, const struct replay *recording);

/* Once a tick while the worker is idle: starts whatever is due. `wanted_id` may be 0. */
void saver_submit(struct saver *saver, const struct records *records, uint64_t wanted_id);

/* Whether the worker is idle, and the outcome of saving these records has been taken. */
bool saver_is_settled(const struct saver *saver, const struct records *records);

/* Saves the last records, unless they are NULL, and notes a clean exit. The store stays open. */
void saver_finish(struct saver *saver, const struct records *records);
