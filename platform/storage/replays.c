#include "storage/replays.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "records/checksum.h"
#include "records/replay_file.h"

#define SUFFIX ".replay"

/* The CRC-32 of any bytes that end in their own. */
#define CHECKSUM_OF_SEALED UINT32_C(0x2144DF1C)

static struct path path_of_replay(const char *folder, uint64_t id)
{
    return path_of("%s/" REPLAYS_FOLDER "/%" PRIu64 SUFFIX, folder, id);
}

static void remove_first(struct pending_replay **list)
{
    struct pending_replay *first = *list;
    *list = first->next;
    free(first);
}

/* Returns the room for the file's bytes, or NULL. */
static uint8_t *add(struct pending_replay **list, uint64_t id, size_t size)
{
    while (*list && (*list)->id != id) {
        list = &(*list)->next;
    }
    if (*list) {
        remove_first(list);
    }
    struct pending_replay *item = malloc(sizeof *item + size);
    if (!item) {
        return NULL;
    }
    *item = (struct pending_replay){*list, id, {(uint8_t *)(item + 1), size}};
    *list = item;
    return item->file.data;
}

void replays_add(struct pending_replay **list, uint64_t id, const struct replay *replay)
{
    uint8_t *room = add(list, id, replay_encoded_size(replay));
    if (room) {
        replay_encode(replay, room);
    }
}

void replays_add_file(struct pending_replay **list, uint64_t id, struct bytes file)
{
    bool whole = file.data && checksum_of(file.data, file.size) == CHECKSUM_OF_SEALED;
    uint8_t *room = whole ? add(list, id, file.size) : NULL;
    if (room) {
        memcpy(room, file.data, file.size);
    }
}

void replays_move(struct pending_replay **to, struct pending_replay **from, uint64_t id_offset)
{
    while (*from) {
        struct pending_replay *item = *from;
        *from = item->next;
        item->id += id_offset;
        item->next = *to;
        *to = item;
    }
}

void replays_drop(struct pending_replay **list, const struct state *state)
{
    while (*list) {
        if (state && state_needs_replay(state, (*list)->id)) {
            list = &(*list)->next;
        } else {
            remove_first(list);
        }
    }
}

bool replays_fetch(const struct pending_replay *list, const char *folder, uint64_t id,
                   struct replay *replay)
{
    for (; list; list = list->next) {
        if (list->id == id) {
            return !replay_decode(replay, list->file.data, list->file.size);
        }
    }
    struct bytes file =
        folder ? file_read(path_of_replay(folder, id).text, REPLAY_FILE_BYTES) : (struct bytes){0};
    bool whole = file.data && !replay_decode(replay, file.data, file.size);
    free(file.data);
    return whole;
}

/* The id of the next replay file, or of a draft of one; 0 after the last, and `files` is closed. */
static uint64_t next_file(DIR *files, const char **name)
{
    for (const struct dirent *entry; files && (entry = readdir(files));) {
        char *end;
        uint64_t id = strtoull(entry->d_name, &end, 10);
        if (id && strncmp(end, SUFFIX, strlen(SUFFIX)) == 0) {
            *name = entry->d_name;
            return id;
        }
    }
    if (files) {
        closedir(files);
    }
    return 0;
}

void replays_load(struct pending_replay **list, const char *folder, const struct state *state)
{
    DIR *files = opendir(path_of("%s/" REPLAYS_FOLDER, folder).text);
    const char *name;
    for (uint64_t id; (id = next_file(files, &name));) {
        if (state_needs_replay(state, id)) {
            struct bytes file = file_read(path_of_replay(folder, id).text, REPLAY_FILE_BYTES);
            replays_add_file(list, id, file);
            free(file.data);
        }
    }
}

bool replays_save(const struct pending_replay *list, const char *folder)
{
    if (!list) {
        return true;
    }
    struct path replays = path_of("%s/" REPLAYS_FOLDER, folder);
    bool saved = folder_make(replays.text);
    for (; saved && list; list = list->next) {
        saved = file_replace(path_of_replay(folder, list->id).text, list->file);
    }
    return saved && folder_sync(replays.text);
}

void replays_prune(const char *folder, const struct state *state)
{
    DIR *files = opendir(path_of("%s/" REPLAYS_FOLDER, folder).text);
    const char *name;
    for (uint64_t id; (id = next_file(files, &name));) {
        if (!state_needs_replay(state, id)) {
            unlinkat(dirfd(files), name, 0);
        }
    }
}
