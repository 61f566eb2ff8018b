#include "storage/startup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "storage/requests.h"

/* With no folder the id is all zeros, so that a script gives the same status every time. */
static void give_id(struct store *store)
{
    uint64_t id = 0;
    if (store->folder) {
        arc4random_buf(&id, sizeof id);
    }
    snprintf(store->state.records.id, CABINET_ID_BYTES, "%016" PRIx64, id);
}

/* A start in the boot of the last one, which never exited, follows a crash and not a power cut. */
static void count_boot(struct state *state)
{
    char boot[BOOT_ID_BYTES];
    file_read_line("/proc/sys/kernel/random/boot_id", boot, sizeof boot);
    audits_add(&state->records.audits, AUDIT_BOOTS, 1);
    audits_add(&state->records.audits, AUDIT_CRASHES,
               boot[0] && strcmp(boot, state->running_boot) == 0);
    memcpy(state->running_boot, boot, sizeof boot);
}

static void find_factory_settings(struct startup *startup)
{
    struct state state;
    state_init(&state);
    settings_file_apply(&startup->file, &state.records, &state.last_read, true);
    startup->factory = state.records.settings;
    startup->factory_price_unknown = state.records.price_unknown;
}

/* An empty folder that cannot be written stands where the image could not mount the real one. */
static void heed_image(const struct startup *startup, struct store *store)
{
    char line[MESSAGE_BYTES];
    request_storage_notice(line);
    size_t length = strlen(store->notice);
    snprintf(store->notice + length, MESSAGE_BYTES - length, "%s%s", length && line[0] ? " " : "",
             line);
    if (line[0] && store->was_empty && !store->writable) {
        records_forget_price(&store->state.records);
        settings_file_apply(&startup->file, &store->state.records, &store->state.last_read, false);
    }
}

void startup_run(struct startup *startup, struct store *store, const char *config)
{
    if (config) {
        settings_file_read(&startup->file, config);
    }
    find_factory_settings(startup);
    settings_file_apply(&startup->file, &store->state.records, &store->state.last_read,
                        store->was_empty);
    if (!store->state.records.id[0]) {
        give_id(store);
    }
    count_boot(&store->state);
    store->state.records.revision++;
    store_save(store);
    if (store->folder) {
        heed_image(startup, store);
    }
    startup->is_new = store->was_empty && store->writable;
    startup->records = store->state.records;
}
