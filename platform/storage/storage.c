/* The one file of storage that knows the cabinet. */
#include "storage/storage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/coins.h"
#include "log.h"
#include "storage/image.h"
#include "storage/jobs.h"
#include "storage/startup.h"

_Static_assert(SETTINGS_FILE_PROBLEMS == MACHINE_SETTINGS_PROBLEMS, "the lines are copied whole");

struct storage {
    struct path folder;
    struct saver saver;
    struct jobs jobs;
    struct startup startup;
    bool introduced;
};

static bool open_store(struct storage *storage, const struct storage_options *options)
{
    const char *folder = options->state_dir;
    storage->folder = path_of("%s", folder ? folder : "");
    int error = store_open(&storage->saver.store, folder ? storage->folder.text : NULL);
    if (error == EWOULDBLOCK) {
        log_line("another cabinet is running on the state folder %s", folder);
        return false;
    }
    if (error && !options->live) {
        log_line("cannot use %s as the state folder: %s", folder, strerror(error));
        return false;
    }
    return true;
}

static bool start_workers(struct storage *storage, bool live)
{
    if (!saver_init(&storage->saver, live) || !jobs_init(&storage->jobs, &storage->saver, live)) {
        log_line("cannot start a thread for storage");
        worker_finish(&storage->saver.worker);
        return false;
    }
    return true;
}

struct storage *storage_open(const struct storage_options *options)
{
    struct storage *storage = calloc(1, sizeof *storage);
    if (!storage) {
        log_line("there is no memory for storage");
        return NULL;
    }
    if (!open_store(storage, options) || !start_workers(storage, options->live)) {
        store_close(&storage->saver.store);
        free(storage);
        return NULL;
    }
    startup_run(&storage->startup, &storage->saver.store, options->config);
    return storage;
}

const struct records *storage_records(const struct storage *storage)
{
    return &storage->startup.records;
}

static void introduce(const struct storage *storage, struct machine *machine)
{
    const struct startup *startup = &storage->startup;
    memcpy(machine->settings_problems, startup->file.problems, sizeof startup->file.problems);
    memcpy(machine->storage.notice, storage->saver.store.notice, MESSAGE_BYTES);
    image_describe(machine);
    machine->storage.is_new = startup->is_new;
    machine->storage.factory = startup->factory;
    machine->storage.factory_price_unknown = startup->factory_price_unknown;
}

static void take_outcome(struct saver *saver, struct app *app)
{
    struct machine *machine = &app_core(app)->machine;
    machine->storage.writable = saver->store.writable;
    machine->storage.saved_revision = saver->store.saved_revision;
    memcpy(machine->problems[PROBLEM_STORAGE], saver->store.problem, MESSAGE_BYTES);
    uint64_t id = saver->request.wanted_id;
    if (id && id == app_wanted_replay(app)) {
        app_deliver_replay(app, id, saver->request.found ? &saver->replay : NULL);
    }
    saver->request = (struct save_request){0};
}

static void exchange_records(struct saver *saver, struct app *app)
{
    if (worker_is_idle(&saver->worker)) {
        take_outcome(saver, app);
        if (!saver->worker.threaded || !coins_save_can_wait(app_core(app))) {
            uint64_t wanted = app_wanted_replay(app);
            saver_submit(saver, &app_core(app)->records, wanted & GROUP_ID_BIT ? 0 : wanted);
        }
    }
    if (!saver->worker.threaded) {
        take_outcome(saver, app);
    }
}

void storage_exchange(struct storage *storage, struct app *app)
{
    struct machine *machine = &app_core(app)->machine;
    if (!storage->introduced) {
        introduce(storage, machine);
        storage->introduced = true;
    }
    uint64_t id = app_recording_to_keep(app);
    if (id) {
        saver_keep_recording(&storage->saver, id, app_recording(app));
    }
    exchange_records(&storage->saver, app);
    const struct records *restored = jobs_exchange(&storage->jobs, app_core(app));
    if (restored) {
        app_core(app)->records = *restored;
        exchange_records(&storage->saver, app);
    }
}

void storage_close(struct storage *storage, struct app *app)
{
    if (!storage) {
        return;
    }
    saver_finish(&storage->saver, app ? &app_core(app)->records : NULL);
    jobs_finish(&storage->jobs);
    store_close(&storage->saver.store);
    free(storage);
}
