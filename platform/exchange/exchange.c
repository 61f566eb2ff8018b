#include "exchange/exchange.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "exchange/folder.h"
#include "exchange/news.h"
#include "exchange/outgoing.h"
#include "log.h"
#include "records/replay_file.h"
#include "worker.h"

#define ROUND_TICKS TICKS_OF_MS(250)
#define TEMPERATURE_TICKS TICKS_OF_SECONDS(5 * 60)

struct exchange_work {
    struct group shown; /* the loop's own; the rest is the worker's while that runs */
    struct worker worker;
    const char *state_dir;
    int lock;

    struct records records;
    struct health health;
    bool records_changed, failing;

    struct news news;
    uint64_t news_stamp;
    bool news_changed, link_runs;

    uint64_t wanted_id;
    bool found;
    struct replay replay;
};

static bool has_broker(const struct records *records)
{
    return *settings_given(&records->settings, SETTING_BROKER);
}

static void write_outgoing(struct exchange_work *work, const char *folder)
{
    work->lock = work->lock < 0 ? exchange_occupy(folder, FROM_CABINET) : work->lock;
    bool written = work->lock >= 0 && outgoing_write_health(folder, &work->health) &&
                   (!(work->records_changed || work->failing) ||
                    outgoing_write_records(folder, work->state_dir, &work->records));
    if (!written && !work->failing) {
        log_line("cannot write to the link's folder %s: %s", folder, strerror(errno));
    }
    work->failing = !written;
}

static void read_incoming(struct exchange_work *work, const char *folder)
{
    struct path path = path_of("%s/" EXCHANGE_NEWS, folder);
    work->link_runs = exchange_is_occupied(folder, FROM_LINK);
    work->news_changed = exchange_changed(path.text, &work->news_stamp) || work->records_changed;
    if (work->news_changed) {
        struct bytes text = exchange_read(path.text, EXCHANGE_JSON_BYTES);
        news_read(&work->news, text, &work->records);
        free(text.data);
    }
    if (work->wanted_id) {
        struct bytes file = exchange_read(
            exchange_replay_path(folder, FROM_LINK, work->wanted_id).text, EXCHANGE_REPLAY_BYTES);
        work->found = file.data && !replay_decode(&work->replay, file.data, file.size);
        free(file.data);
    }
}

static void run_round(void *context)
{
    struct exchange_work *work = context;
    struct path folder = exchange_folder(work->state_dir);
    if (has_broker(&work->records)) {
        write_outgoing(work, folder.text);
        read_incoming(work, folder.text);
    } else if (work->records_changed) {
        outgoing_withdraw(folder.text);
    }
    work->records_changed = false;
}

/* The link hears only of what is on the disk, so no total that it reports is ever taken back. */
static void give_work(struct exchange_work *work, struct app *app, bool closing)
{
    const struct core *core = app_core(app);
    const struct machine *machine = &core->machine;
    bool settled = closing || machine->storage.saved_revision == core->records.revision ||
                   !machine->storage.writable;
    if (settled && work->records.revision != core->records.revision) {
        work->records = core->records;
        work->records_changed = true;
    }
    for (int i = 0; i < HEALTH_PROBLEMS; i++) {
        const char *problem = machine_problem(machine, i);
        snprintf(work->health.problems[i], MESSAGE_BYTES, "%s", problem ? problem : "");
    }
    if (!work->health.temperature_celsius || core->tick % TEMPERATURE_TICKS == 0) {
        work->health.temperature_celsius = machine->temperature_celsius;
    }
    work->health.closed = core->closed;
    work->wanted_id = app_wanted_replay(app) & GROUP_ID_BIT ? app_wanted_replay(app) : 0;
    worker_start(&work->worker);
}

static void carry_out(const struct commands *commands, struct core *core)
{
    for (int i = 0; i < LINK_SETTINGS && core_setting(core, SETTING_CONTROL); i++) {
        enum setting setting = link_setting(i);
        if (*commands->values[i] &&
            strcmp(commands->values[i], settings_text(&core->records.settings, setting)) != 0) {
            settings_set(&core_change_records(core)->settings, setting, commands->values[i], NULL);
            core->trial.settings.values[setting] = core->records.settings.values[setting];
        }
    }
}

static void take_outcome(struct exchange_work *work, struct app *app)
{
    struct core *core = app_core(app);
    if (work->news_changed) {
        work->shown = work->news.group;
    }
    core->machine.link = (struct machine_link){
        .state = work->link_runs ? work->news.state : LINK_NOT_RUNNING, .group = &work->shown};
    if (work->link_runs && work->news.commands.batch != work->health.batch) {
        work->health.batch = work->news.commands.batch;
        carry_out(&work->news.commands, core);
    }
    if (work->wanted_id) {
        app_deliver_replay(app, work->wanted_id, work->found ? &work->replay : NULL);
    }
}

static void begin_if_needed(struct exchange *exchange, const struct records *records)
{
    if (exchange->work || !exchange->state_dir || !has_broker(records)) {
        return;
    }
    struct exchange_work *work = calloc(1, sizeof *work);
    if (!work || !worker_init(&work->worker, exchange->live, run_round, work)) {
        log_line("there is no memory or no thread for the link");
        free(work);
        exchange->state_dir = NULL;
        return;
    }
    work->state_dir = exchange->state_dir;
    work->lock = -1;
    records_init(&work->records);
    exchange->work = work;
}

void exchange_init(struct exchange *exchange, const char *state_dir, bool live, struct app *app)
{
    *exchange = (struct exchange){.state_dir = state_dir, .live = live};
    if (state_dir && !has_broker(&app_core(app)->records)) {
        outgoing_withdraw(exchange_folder(state_dir).text);
    }
}

void exchange_tick(struct exchange *exchange, struct app *app)
{
    struct core *core = app_core(app);
    if (core->tick % ROUND_TICKS != 0) {
        return;
    }
    begin_if_needed(exchange, &core->records);
    if (exchange->work && worker_is_idle(&exchange->work->worker)) {
        take_outcome(exchange->work, app);
        give_work(exchange->work, app, false);
    }
    if (!exchange->work || !has_broker(&core->records)) {
        core->machine.link = (struct machine_link){
            .state = has_broker(&core->records) ? LINK_NOT_RUNNING : LINK_OFF};
    }
}

void exchange_finish(struct exchange *exchange, struct app *app)
{
    begin_if_needed(exchange, &app_core(app)->records);
    if (exchange->work) {
        worker_finish(&exchange->work->worker);
        give_work(exchange->work, app, true);
        if (exchange->work->lock >= 0) {
            close(exchange->work->lock);
        }
        free(exchange->work);
    }
}
