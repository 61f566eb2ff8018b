#include "storage/folder.h"

#include <stdlib.h>

#include "storage/copy.h"
#include "storage/version1.h"

struct path folder_copy_path(const char *folder, int copy)
{
    return path_of("%s/records.%c", folder, 'a' + copy);
}

/* Of two copies in different conditions, the one that ranks higher decides. */
static const int RANKS[] = {[CONDITION_MISSING] = 0,
                            [CONDITION_DAMAGED] = 1,
                            [CONDITION_UNREADABLE] = 2,
                            [CONDITION_GOOD] = 3,
                            [CONDITION_NEWER] = 4};

static void load_copy(const char *folder, int copy, struct contents *best)
{
    struct state state;
    enum condition condition = copy_read(folder_copy_path(folder, copy).text, &state);
    best->damaged[copy] = condition == CONDITION_DAMAGED;
    best->has_settings |= condition == CONDITION_GOOD || condition == CONDITION_NEWER;
    if (RANKS[condition] > RANKS[best->condition] ||
        (condition == best->condition && state.records.revision > best->state.records.revision)) {
        best->condition = condition;
        best->state = state;
    }
}

static bool was_in_use(const char *folder)
{
    return file_exists(path_of("%s/" REPLAYS_FOLDER, folder).text) ||
           file_exists(path_of("%s/" FOLDER_REPAIRED_MARK, folder).text);
}

/* Version 1's files are moved away before any change counts as saved, so they are never stale. */
static void load_without_copies(const char *folder, struct contents *contents)
{
    contents->is_version_1 = version1_load(folder, contents);
    if (!contents->is_version_1 &&
        (contents->condition == CONDITION_DAMAGED || was_in_use(folder))) {
        contents->condition = CONDITION_DAMAGED;
        contents->notice = "Both copies of the records were damaged or gone.";
    }
    contents->state.records.lost = contents->condition == CONDITION_DAMAGED;
}

void folder_load(const char *folder, struct contents *contents)
{
    *contents = (struct contents){.condition = CONDITION_MISSING};
    state_init(&contents->state);
    for (int copy = 0; copy < FOLDER_COPIES; copy++) {
        load_copy(folder, copy, contents);
    }
    if (RANKS[contents->condition] <= RANKS[CONDITION_DAMAGED]) {
        load_without_copies(folder, contents);
    } else if (contents->has_settings && (contents->damaged[0] || contents->damaged[1])) {
        contents->notice = "One copy of the records was damaged. The other is whole, and in use.";
    }
    if (!contents->has_settings && contents->condition != CONDITION_MISSING) {
        records_forget_price(&contents->state.records);
    }
}

void folder_load_replays(struct pending_replay **list, const char *folder,
                         const struct contents *contents)
{
    if (contents->is_version_1) {
        version1_load_replays(list, folder);
    } else {
        replays_load(list, folder, &contents->state);
    }
}

bool folder_replace_copies(const char *folder, struct bytes copy)
{
    return file_replace(folder_copy_path(folder, 0).text, copy) &&
           file_replace(folder_copy_path(folder, 1).text, copy) && folder_sync(folder);
}

bool folder_write_snapshot(const char *folder, const struct state *state,
                           const struct pending_replay *replays)
{
    struct state snapshot = *state;
    records_prepare_backup(&snapshot.records);
    snapshot.running_boot[0] = '\0';
    struct bytes copy = copy_encode(&snapshot);
    bool written =
        copy.data && replays_save(replays, folder) && folder_replace_copies(folder, copy);
    free(copy.data);
    return written;
}
