/*
 * The folder through which the cabinet and upright-link speak. Each writes one half and only reads
 * the other, and neither waits for the other. docs/developers/link.md lists the files.
 */
#pragma once

#include <cJSON.h>

#include "storage/files.h"

/* The halves, and their files. */
#define FROM_CABINET "from-cabinet"
#define FROM_LINK "from-link"
#define EXCHANGE_RECORDS FROM_CABINET "/records"
#define EXCHANGE_HEALTH FROM_CABINET "/health"
#define EXCHANGE_WIFI FROM_CABINET "/wifi"
#define EXCHANGE_NEWS FROM_LINK "/news"

#define EXCHANGE_JSON_BYTES ((size_t)256 * 1024)
#define SHARED_MODE 0640 /* the other side reads it, as its group */

/* A longer game stays on its own cabinet. */
#define EXCHANGE_REPLAY_BYTES ((size_t)512 * 1024)

/* $UPRIGHT_LINK_DIR, or else `link` in the state folder. */
struct path exchange_folder(const char *state_dir);

struct path exchange_replay_path(const char *folder, const char *half, uint64_t id);

/* Makes a half and marks it as in use until the descriptor is closed. -1 with errno if not. */
int exchange_occupy(const char *folder, const char *half);
bool exchange_is_occupied(const char *folder, const char *half);

/* Replaces a file at one stroke, unless it holds that already. Nothing is synced. */
bool exchange_write(const char *path, struct bytes bytes, unsigned mode);

/* The same, for the other side to read. Deletes `json`. */
bool exchange_write_json(const char *path, cJSON *json);

/* As file_read, for regular files only. */
struct bytes exchange_read(const char *path, size_t limit);

/* Whether the file has come, gone or been replaced since `stamp`, which starts as 0, was set. */
bool exchange_changed(const char *path, uint64_t *stamp);

/* Deletes each replay of a half that is not `needed`. */
void exchange_prune(const char *folder, const char *half,
                    bool (*needed)(const void *context, uint64_t id), const void *context);
