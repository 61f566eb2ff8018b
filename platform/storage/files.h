/* Whole files and folders. A call that fails leaves the cause in errno. */
#pragma once

#include <limits.h>

#include "base/basics.h"

struct bytes {
    uint8_t *data;
    size_t size;
};

struct path {
    char text[PATH_MAX];
};

/* A path that is too long becomes one that every call refuses as too long. */
__attribute__((format(printf, 1, 2))) struct path path_of(const char *format, ...);

/* A file that the owner puts beside `config`. Windows hides the ending, so it may be there twice.
 */
struct path path_beside(const char *config, const char *name);

bool file_exists(const char *path);

/* The caller frees the data, which has a zero after it. It is NULL on failure: EFBIG past `limit`.
 */
struct bytes file_read(const char *path, size_t limit);

/* The first line of a small file; empty if there is none. */
void file_read_line(const char *path, char *line, size_t room);

/* Returns once the bytes are on the disk. `mode` is for a new file. */
bool file_write(const char *path, struct bytes bytes, unsigned mode);

/* Writes over the start of a file that exists, and returns once that is on the disk. */
bool file_overwrite(const char *path, struct bytes bytes);

/*
 * Writes a draft for its owner alone, reads that back from the disk, and only then gives it the
 * name. The caller syncs the folder.
 */
bool file_replace(const char *path, struct bytes bytes);

bool file_holds(const char *path, struct bytes bytes);

/* Makes the folder, for its owner alone, and any that are missing above it. */
bool folder_make(const char *path);

/* Deletes it with all that it holds. */
void folder_remove(const char *path);

/* Returns once the names in the folder are on the disk. */
bool folder_sync(const char *path);

/* NAME-N in the folder, for the first free N. The last is used again, so the disk never fills. */
struct path folder_spare_path(const char *folder, const char *name);
