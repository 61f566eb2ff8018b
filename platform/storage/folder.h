/* A state folder, which is also what a backup is: two whole copies of the state, and the replays.
 */
#pragma once

#include "storage/replays.h"

#define FOLDER_COPIES 2

/* The image leaves this file when it has repaired the filesystem, which can cost files. */
#define FOLDER_REPAIRED_MARK "repaired"

struct contents {
    enum condition condition; /* of the best that there is; missing only if there never was any */
    bool damaged[FOLDER_COPIES];
    bool is_version_1;
    bool has_settings;  /* if not, and they are not just missing, the price is unknown */
    const char *notice; /* NULL, or the damage that was found, for the owner */
    struct state state;
};

struct path folder_copy_path(const char *folder, int copy);

/* Reads the whole copy with the highest revision, or else version 1's files. It changes nothing. */
void folder_load(const char *folder, struct contents *contents);

void folder_load_replays(struct pending_replay **list, const char *folder,
                         const struct contents *contents);

/* Replaces each copy whole or not at all. False with the cause in errno. */
bool folder_replace_copies(const char *folder, struct bytes copy);

/* Writes the replays, then the state without its money, into a folder that exists. The same. */
bool folder_write_snapshot(const char *folder, const struct state *state,
                           const struct pending_replay *replays);

/* NAME-N in the folder, for the first free N. The last is used again, so the disk never fills. */
struct path folder_spare_path(const char *folder, const char *name);
