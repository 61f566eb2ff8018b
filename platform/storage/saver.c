#include "storage/saver.h"

#define RETRY_TICKS TICKS_OF_SECONDS(5)

static void serve_request(void *context)
{
    struct saver *saver = context;
    struct store *store = &saver->store;
    struct save_request *request = &saver->request;
    if (request->recording_id) {
        replays_add(&store->replays, request->recording_id, &saver->replay);
    }
    if (request->save) {
        store_save(store);
    }
    if (request->wanted_id) {
        request->found =
            replays_fetch(store->replays, store->folder, request->wanted_id, &saver->replay);
    }
}

bool saver_init(struct saver *saver, bool threaded)
{
    return worker_init(&saver->worker, threaded, serve_request, saver);
}

void saver_keep_recording(struct saver *saver, uint64_t id, const struct replay *recording)
{
    if (recording && !recording->too_long) {
        saver->recording_id = id;
        replay_copy(&saver->recording, recording);
    }
}

static bool is_behind(const struct saver *saver, const struct records *records)
{
    return saver->store.state.records.revision != records->revision;
}

static void request_save(struct saver *saver)
{
    if (saver->recording_id) {
        replay_copy(&saver->replay, &saver->recording);
    }
    saver->request = (struct save_request){.save = true, .recording_id = saver->recording_id};
    saver->recording_id = 0;
    saver->ticks_unsaved = 0;
}

void saver_submit(struct saver *saver, const struct records *records, uint64_t wanted_id)
{
    bool retry = !saver->store.writable && ++saver->ticks_unsaved >= RETRY_TICKS;
    if (retry || saver->recording_id || is_behind(saver, records)) {
        saver->store.state.records = *records;
        request_save(saver);
    }
    saver->request.wanted_id = wanted_id;
    if (saver->request.save || wanted_id) {
        worker_start(&saver->worker);
    }
}

bool saver_is_settled(const struct saver *saver, const struct records *records)
{
    return worker_is_idle(&saver->worker) && !saver->request.save && !is_behind(saver, records);
}

void saver_finish(struct saver *saver, const struct records *records)
{
    worker_finish(&saver->worker);
    if (records) {
        saver->store.state.records = *records;
    }
    saver->store.state.running_boot[0] = '\0';
    request_save(saver);
    serve_request(saver);
}
