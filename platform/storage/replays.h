/* The replays of scores: a file each in a state folder, and a list of those that wait for one. */
#pragma once

#include "records/replay.h"
#include "storage/files.h"
#include "storage/state.h"

#define REPLAYS_FOLDER "replays"

/* NULL is the empty list. */
struct pending_replay {
    struct pending_replay *next;
    uint64_t id; /* of its score */
    struct bytes file;
};

/* Each replaces any with the same id. With no memory, the score goes without its replay. */
void replays_add(struct pending_replay **list, uint64_t id, const struct replay *replay);

/* Adds a copy of a replay file's bytes, unless they are damaged. */
void replays_add_file(struct pending_replay **list, uint64_t id, struct bytes file);

/* Moves every replay, raising its id by `id_offset`. */
void replays_move(struct pending_replay **to, struct pending_replay **from, uint64_t id_offset);

/* Frees those that `state` does not need; all of them if it is NULL. */
void replays_drop(struct pending_replay **list, const struct state *state);

/* From the list, or else from the state folder, which may be NULL. False if missing or damaged. */
bool replays_fetch(const struct pending_replay *list, const char *folder, uint64_t id,
                   struct replay *replay);

/* Adds those in the state folder that `state` needs. */
void replays_load(struct pending_replay **list, const char *folder, const struct state *state);

/* Returns once the whole list is on the disk, or false with the cause in errno. */
bool replays_save(const struct pending_replay *list, const char *folder);

/* Deletes the files that `state` does not need. */
void replays_prune(const char *folder, const struct state *state);
