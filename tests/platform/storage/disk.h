/* Stands between the program and the kernel, to make a disk that is full, slow or switched off. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#define DISK_BLOCK_BYTES 4096L
#define DISK_CUT_STATUS 42

struct disk {
    atomic_int error;         /* not 0: every write to a file fails with it */
    const char *_Atomic only; /* not NULL: `error` is only for paths that contain this */
    atomic_bool garbles;      /* every write seems to work, but changes a bit */
    atomic_bool stalled;      /* while set, no write returns */
    atomic_int waiting;       /* writes that are stalled now */
    atomic_int syncs;
    atomic_int sync_ms;        /* not 0: a sync is real, and takes this much longer */
    atomic_long bytes_written; /* in whole blocks */

    /* What a power cut could still take back. */
    atomic_bool data_unsynced, names_unsynced;
    atomic_int renamed_too_soon; /* before its data was synced */

    /*
     * Not 0: the process ends with DISK_CUT_STATUS at that write, sync or rename from now. Of a
     * write, `torn_bytes` still reach the file.
     */
    int cut_at, torn_bytes;
};

extern struct disk disk;

/* The calling thread's writes, syncs and allocations so far. */
int disk_thread_calls(void);
