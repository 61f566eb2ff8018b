/* A state folder, or a backup: two whole copies of the state, and the replays. */
#pragma once

#include "storage/replays.h"

/* The image leaves this file when it has repaired the filesystem, which can cost files. */
#define FOLDER_REPAIRED_MARK "repaired"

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
