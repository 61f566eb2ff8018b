#include "storage/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "log.h"
#include "storage/copy.h"
#include "storage/version1.h"

#define NO_LOCK (-1)

static void unlock(struct store *store)
{
    if (store->lock != NO_LOCK) {
        close(store->lock);
    }
    store->lock = NO_LOCK;
}

/* Taken afresh each time, since the folder may have been made anew or mounted over. */
static int lock_folder(struct store *store)
{
    unlock(store);
    if (!folder_make(store->folder)) {
        return errno;
    }
    store->lock = open(store->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return store->lock != NO_LOCK && flock(store->lock, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
}

static void load(struct store *store)
{
    struct contents contents;
    folder_load(store->folder, &contents);
    store->state = contents.state;
    store->was_empty = contents.condition == CONDITION_MISSING;
    store->known_revision = store->saved_revision = store->state.records.revision;
    if (contents.is_version_1) {
        folder_load_replays(&store->replays, store->folder, &contents);
    }
    if (contents.notice) {
        snprintf(store->notice, sizeof store->notice, "%s", contents.notice);
        log_line("%s", contents.notice);
    }
}

int store_open(struct store *store, const char *folder)
{
    *store = (struct store){.folder = folder, .lock = NO_LOCK, .was_empty = true};
    state_init(&store->state);
    int error = folder ? lock_folder(store) : 0;
    if (folder && error != EWOULDBLOCK) {
        load(store);
    }
    return error;
}

static const char *cause_of(int error)
{
    switch (error) {
    case ENOSPC:
    case EDQUOT:
        return "storage is full";
    case EROFS:
    case EACCES:
    case EPERM:
        return "storage is read-only";
    case EWOULDBLOCK:
        return "another cabinet has the state folder";
    case ENOENT:
    case ENOTDIR:
    case ENAMETOOLONG:
        return "the state folder cannot be made";
    default:
        return "storage gives errors";
    }
}

static bool set_aside(const char *folder, int copy)
{
    struct path path = folder_copy_path(folder, copy);
    struct path name = path_of("%s.damaged", basename(path.text));
    struct path spare = folder_spare_path(folder, name.text);
    log_line("%s is damaged, and is kept as %s", path.text, basename(spare.text));
    return rename(path.text, spare.text) == 0;
}

/* Makes sure that what the folder holds may be replaced. Returns NULL, or why not. */
static const char *claim_folder(struct store *store)
{
    int error = lock_folder(store);
    if (error) {
        return cause_of(error);
    }
    struct contents found;
    folder_load(store->folder, &found);
    if (found.condition == CONDITION_NEWER) {
        return "the records are from a newer release";
    }
    if (found.condition == CONDITION_UNREADABLE) {
        return "the records cannot be read";
    }
    if (found.state.records.revision > store->known_revision) {
        return "storage came too late; restart the cabinet";
    }
    for (int copy = 0; copy < FOLDER_COPIES; copy++) {
        if (found.damaged[copy] && !set_aside(store->folder, copy)) {
            return cause_of(errno);
        }
    }
    return NULL;
}

static bool is_as_written(const struct store *store)
{
    return store->written.data &&
           file_holds(folder_copy_path(store->folder, 0).text, store->written) &&
           file_holds(folder_copy_path(store->folder, 1).text, store->written);
}

/* A cut can tear only the copy that is being written, and then the other is whole. */
static bool overwrite_first_blocks(const char *folder, struct bytes copy)
{
    copy.size = COPY_BLOCK_BYTES;
    return file_overwrite(folder_copy_path(folder, 0).text, copy) &&
           file_overwrite(folder_copy_path(folder, 1).text, copy);
}

static bool same_after_first_block(struct bytes a, struct bytes b)
{
    return a.size == b.size && memcmp(a.data + COPY_BLOCK_BYTES, b.data + COPY_BLOCK_BYTES,
                                      a.size - COPY_BLOCK_BYTES) == 0;
}

/* From now on the folder of replays shows that there were records, should both copies vanish. */
static bool finish_takeover(const char *folder)
{
    unlink(path_of("%s/" FOLDER_REPAIRED_MARK, folder).text);
    return folder_make(path_of("%s/" REPLAYS_FOLDER, folder).text) && version1_archive(folder) &&
           folder_sync(folder);
}

/* Returns NULL, or why it failed. */
static const char *write_folder(struct store *store, struct bytes copy)
{
    const char *folder = store->folder;
    bool ours = is_as_written(store);
    const char *cause = ours ? NULL : claim_folder(store);
    if (cause) {
        return cause;
    }
    store->known_revision = store->state.records.revision;
    bool in_place = ours && same_after_first_block(copy, store->written);
    if (!replays_save(store->replays, folder) ||
        !(in_place ? overwrite_first_blocks(folder, copy) : folder_replace_copies(folder, copy)) ||
        !(ours || finish_takeover(folder))) {
        return cause_of(errno);
    }
    if (store->replays || !in_place) {
        replays_prune(folder, &store->state);
    }
    replays_drop(&store->replays, NULL);
    return NULL;
}

static void report(struct store *store, const char *cause)
{
    char problem[MESSAGE_BYTES] = "";
    if (cause) {
        snprintf(problem, sizeof problem, "cannot save: %s", cause);
    }
    if (strcmp(problem, store->problem) != 0) {
        log_line("%s: %s", store->folder, cause ? problem : "saving again");
        memcpy(store->problem, problem, sizeof problem);
    }
}

static bool save_to_disk(struct store *store)
{
    struct bytes copy = copy_encode(&store->state);
    const char *cause = copy.data ? write_folder(store, copy) : cause_of(ENOMEM);
    report(store, cause);
    free(store->written.data);
    store->written = cause ? (struct bytes){0} : copy;
    if (cause) {
        free(copy.data);
    }
    return !cause;
}

void store_save(struct store *store)
{
    replays_drop(&store->replays, &store->state);
    store->writable = !store->folder || save_to_disk(store);
    if (store->writable) {
        store->saved_revision = store->state.records.revision;
    }
}

void store_close(struct store *store)
{
    unlock(store);
    replays_drop(&store->replays, NULL);
    free(store->written.data);
}
