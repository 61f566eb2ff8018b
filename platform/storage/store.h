/* A state in memory, and the state folder that it is saved to. Its calls wait for the disk. */
#pragma once

#include "records/job.h"
#include "storage/folder.h"

struct store {
    /* The caller changes these, then calls store_save. */
    struct state state;
    struct pending_replay *replays;

    /* How the last save went. */
    bool writable;
    uint64_t saved_revision;
    char problem[MESSAGE_BYTES]; /* what is wrong now */
    char notice[MESSAGE_BYTES];  /* what has been repaired */

    const char *folder; /* NULL if nothing is stored */
    bool was_empty;     /* the folder had never held records when it was opened */
    int lock;
    struct bytes written;    /* what both copies hold; no data unless the last save worked */
    uint64_t known_revision; /* a copy past this one has changes that `state` lacks */
};

/*
 * Loads the best state that the folder has. `folder` must outlive the store. Returns 0, or the
 * errno of a folder that cannot be used, EWOULDBLOCK if another cabinet has it. The store is open
 * either way, and each save tries the folder again.
 */
int store_open(struct store *store, const char *folder);

/* Stores the replays, then both copies. A change counts as saved only once both have it. */
void store_save(struct store *store);

void store_close(struct store *store);
