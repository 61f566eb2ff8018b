#include "storage/jobs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "log.h"
#include "report.h"
#include "storage/backup.h"
#include "storage/image.h"
#include "storage/kept_logo.h"
#include "storage/requests.h"

#define SCRIPT_STOPS_NOTHING "This needs the Upright image; a script never stops its machine."

static bool refuse(struct jobs *jobs, const char *why)
{
    snprintf(jobs->job.outcome, sizeof jobs->job.outcome, "%s", why);
    return false;
}

static void add_to_outcome(struct jobs *jobs, const char *more)
{
    size_t length = strlen(jobs->job.outcome);
    snprintf(jobs->job.outcome + length, sizeof jobs->job.outcome - length, " %s", more);
}

static bool changes_records(enum job job)
{
    return job == JOB_RESTORE || job == JOB_COPY_SETTINGS;
}

static bool keep_before_restore(const struct jobs *jobs, const struct pending_replay *replays)
{
    struct path spare = folder_spare_path(jobs->folder, "before-restore");
    folder_remove(spare.text);
    return folder_make(spare.text) && kept_logo_copy(jobs->folder, spare.text) &&
           folder_write_snapshot(spare.text, &jobs->present, replays);
}

static bool restore(struct jobs *jobs, const char *stick, const struct pending_replay *own_replays)
{
    if (!backup_read(stick, &jobs->job, &jobs->backup, &jobs->replays)) {
        return false;
    }
    if (jobs->folder && !keep_before_restore(jobs, own_replays)) {
        replays_drop(&jobs->replays, NULL);
        return refuse(jobs, "Nothing was changed, since the old records could not be kept.");
    }
    if (jobs->folder && jobs->job.running == JOB_RESTORE &&
        !backup_restore_logo(stick, jobs->folder, &jobs->job)) {
        add_to_outcome(jobs, "The logo could not be saved.");
    }
    return true;
}

static bool back_up_or_restore(struct jobs *jobs, const char *stick)
{
    struct pending_replay *replays = NULL;
    if (jobs->folder) {
        struct contents stored;
        folder_load(jobs->folder, &stored);
        if (stored.condition == CONDITION_NEWER) {
            return refuse(jobs, "The records are from a newer release. Back up with that one.");
        }
        folder_load_replays(&replays, jobs->folder, &stored);
    }
    bool done = jobs->job.running == JOB_BACKUP
                    ? backup_write(stick, jobs->folder, &jobs->job, &jobs->present, replays)
                    : restore(jobs, stick, replays);
    replays_drop(&replays, NULL);
    return done;
}

/* Without the log the rest is still worth having. */
static bool write_report(struct jobs *jobs, const char *stick)
{
    char why[MESSAGE_BYTES];
    request_make("log", &jobs->stop, why);
    return report_write(stick, jobs->description, request_log_path().text, &jobs->job);
}

static bool ask_for(struct jobs *jobs, const char *request)
{
    char why[MESSAGE_BYTES];
    return request_make(request, &jobs->stop, why) || refuse(jobs, why);
}

static bool find_offers(struct jobs *jobs, const char *request)
{
    bool found = ask_for(jobs, request);
    image_read_offers(&jobs->job);
    return found;
}

static bool install_offer(struct jobs *jobs, const char *request)
{
    char why[MESSAGE_BYTES];
    const struct offer *offer = &jobs->job.offers[jobs->job.chosen];
    bool done = request_install(request, offer, &jobs->stop, &jobs->percent, why);
    snprintf(jobs->job.outcome, sizeof jobs->job.outcome, "%s", done ? "It is installed." : why);
    return done;
}

static bool use_stick(struct jobs *jobs, const char *stick)
{
    switch (jobs->job.running) {
    case JOB_LIST_BACKUPS:
        return backup_list(stick, &jobs->job);
    case JOB_REPORT:
        return write_report(jobs, stick);
    case JOB_FIND_UPDATE:
        return find_offers(jobs, "update-find");
    case JOB_UPDATE:
        return install_offer(jobs, "update-install");
    default:
        return back_up_or_restore(jobs, stick);
    }
}

static bool with_stick(struct jobs *jobs)
{
    char why[MESSAGE_BYTES];
    if (changes_records(jobs->job.running) && !jobs->writable) {
        return refuse(jobs, "Nothing can be restored while the cabinet cannot save.");
    }
    if (!ask_for(jobs, "usb-mount")) {
        return false;
    }
    bool listing = jobs->job.running == JOB_LIST_BACKUPS || jobs->job.running == JOB_FIND_UPDATE;
    bool done = use_stick(jobs, request_usb_folder().text);
    if (!request_make("usb-unmount", &jobs->stop, why)) {
        add_to_outcome(jobs, why);
    } else if (!(listing && done)) {
        add_to_outcome(jobs, "The stick can be taken out.");
    }
    return done;
}

static bool stop_machine(struct jobs *jobs, const char *request, const char *outcome)
{
    char why[MESSAGE_BYTES];
    if (!jobs->may_stop_machine) {
        return refuse(jobs, SCRIPT_STOPS_NOTHING);
    }
    bool granted = request_make(request, &jobs->stop, why);
    snprintf(jobs->job.outcome, sizeof jobs->job.outcome, "%s", granted ? outcome : why);
    return granted;
}

static bool set_clock(struct jobs *jobs)
{
    char why[MESSAGE_BYTES];
    bool granted = request_set_clock(jobs->job.time_seconds, &jobs->stop, why);
    snprintf(jobs->job.outcome, sizeof jobs->job.outcome, "%s", granted ? CLOCK_IS_SET : why);
    return granted;
}

/* With no storage its trial could only fail. */
static bool update(struct jobs *jobs)
{
    char why[MESSAGE_BYTES];
    if (!jobs->writable) {
        return refuse(jobs, "Nothing can be installed while the cabinet cannot save.");
    }
    if (!with_stick(jobs)) {
        return false;
    }
    bool restarts = jobs->may_stop_machine && request_make("restart", &jobs->stop, why);
    add_to_outcome(jobs, restarts ? "Restarting." : "Restart the cabinet to try it.");
    return true;
}

static bool perform(struct jobs *jobs)
{
    switch (jobs->job.running) {
    case JOB_RESTART:
        return stop_machine(jobs, "restart", "Restarting.");
    case JOB_POWER_OFF:
        return stop_machine(jobs, "power-off", "Switching off.");
    case JOB_SET_CLOCK:
        return set_clock(jobs);
    case JOB_UPDATE:
        return update(jobs);
    case JOB_KEEP_UPDATE:
        return jobs->writable && ask_for(jobs, "update-keep");
    case JOB_FIND_DISKS:
        return find_offers(jobs, "disk-find");
    case JOB_MOVE:
        return jobs->may_stop_machine ? install_offer(jobs, "disk-install")
                                      : refuse(jobs, SCRIPT_STOPS_NOTHING);
    default:
        return with_stick(jobs);
    }
}

static void run_job(void *context)
{
    struct jobs *jobs = context;
    jobs->job.succeeded = perform(jobs);
    if (jobs->worker.threaded && jobs->job.outcome[0]) {
        log_line("%s", jobs->job.outcome);
    }
}

bool jobs_init(struct jobs *jobs, struct saver *saver, bool live)
{
    jobs->saver = saver;
    jobs->folder = saver->store.folder;
    jobs->may_stop_machine = live;
    return worker_init(&jobs->worker, live, run_job, jobs);
}

static void begin(struct jobs *jobs, const struct core *core)
{
    jobs->job = core->machine.job;
    free(jobs->description);
    jobs->description = jobs->job.running == JOB_REPORT ? report_describe(core) : NULL;
    jobs->writable = jobs->saver->store.writable;
    jobs->present = jobs->saver->store.state;
    jobs->present.records = core->records;
    jobs->percent = 0;
    jobs->stage = JOB_STAGE_WORKING;
    worker_start(&jobs->worker);
}

static void conclude(struct jobs *jobs, struct machine_job *job)
{
    *job = jobs->job;
    job->running = JOB_NONE;
    jobs->stage = JOB_STAGE_IDLE;
}

/* Merged only now, since coins may have come while the stick was read. */
static const struct records *adopt_backup(struct jobs *jobs, const struct records *present)
{
    struct store *store = &jobs->saver->store;
    jobs->stage = JOB_STAGE_SAVING;
    if (jobs->job.running == JOB_COPY_SETTINGS) {
        records_prepare_settings_copy(&jobs->backup.records, present);
        return &jobs->backup.records;
    }
    replays_move(&store->replays, &jobs->replays, present->scores.last_id);
    records_prepare_restore(&jobs->backup.records, present);

    /* A PIN in the settings file that the backup's cabinet had read is older than its PIN. */
    if (!store->state.last_read.values[SETTING_PIN][0]) {
        memcpy(store->state.last_read.values[SETTING_PIN],
               jobs->backup.last_read.values[SETTING_PIN], SETTING_TEXT_BYTES);
    }
    return &jobs->backup.records;
}

const struct records *jobs_exchange(struct jobs *jobs, struct core *core)
{
    struct machine_job *job = &core->machine.job;
    const struct records *present = &core->records;
    bool settled = saver_is_settled(jobs->saver, present);
    bool asked = job->running != JOB_NONE && job->running != JOB_BENCH;
    if (jobs->stage == JOB_STAGE_IDLE && asked && settled) {
        begin(jobs, core);
    }
    job->percent = jobs->stage == JOB_STAGE_WORKING ? jobs->percent : 0;
    if (jobs->stage == JOB_STAGE_WORKING && worker_is_idle(&jobs->worker)) {
        if (changes_records(jobs->job.running) && jobs->job.succeeded) {
            return settled ? adopt_backup(jobs, present) : NULL;
        }
        conclude(jobs, job);
    }
    if (jobs->stage == JOB_STAGE_SAVING && settled) {
        if (!jobs->saver->store.writable) {
            jobs->job.succeeded = refuse(jobs, "The backup is in use, but could not be saved.");
        }
        conclude(jobs, job);
    }
    return NULL;
}

void jobs_finish(struct jobs *jobs)
{
    jobs->stop = true;
    worker_finish(&jobs->worker);
    free(jobs->description);
    replays_drop(&jobs->replays, NULL);
}
