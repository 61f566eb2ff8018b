/* Reads the SQLite files of release 0.1.0, with their logs, and never changes them. */
#pragma once

#include "storage/replays.h"

/* Of a database, and of its log. A larger one counts as damaged. */
#define VERSION1_BYTES_MAX ((size_t)64 << 20)

/* Fills `contents` from the best of the folder's files. False, changing nothing, if it has none. */
bool version1_load(const char *folder, struct contents *contents);

void version1_load_replays(struct pending_replay **list, const char *folder);

/* Whether a backup's database matches the checksum beside it. */
bool version1_backup_is_whole(const char *folder);

/* Moves any that there are into a folder of their own. False with the cause in errno. */
bool version1_archive(const char *folder);
