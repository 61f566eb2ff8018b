#include "host.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "cli/places.h"
#include "input/pad_file.h"
#include "log.h"
#include "storage/files.h"

static void read_pad_file(struct host *host, const char *config)
{
    char *problem = host->machine->problems[PROBLEM_PAD_FILE];
    pad_file_read(config, app_core(host->app)->controls, problem, MESSAGE_BYTES);
    if (*problem && host->live) {
        log_line("%s", problem);
    }
}

static bool switch_on(struct host *host, const struct storage_options *places, uint64_t seed)
{
    *host = (struct host){.live = places->live};
    wall_clock_init(&host->clock, places->live);
    host->storage = storage_open(places);
    if (host->storage == NULL) {
        return false;
    }
    host->app = app_create(storage_records(host->storage), seed);
    if (host->app == NULL) {
        log_line("out of memory");
        storage_close(host->storage, NULL);
        return false;
    }
    host->machine = &app_core(host->app)->machine;
    host->machine->display.renderer = "cpu";
    read_pad_file(host, places->config);
    logo_init(&host->logo, places->config, places->state_dir, places->live);
    storage_exchange(host->storage, host->app);
    exchange_init(&host->exchange, places->state_dir, places->live, host->app);
    pacer_init(&host->pacer, places->live ? clock_now_ns() : 0);
    return true;
}

/* A service plays on whatever happens. A person who names a folder wants to hear of a slip. */
static bool is_mistaken(const char *state_dir)
{
    if (state_dir == NULL || getenv("NOTIFY_SOCKET") != NULL || folder_make(state_dir)) {
        return false;
    }
    log_line("cannot make the state folder %s: %s", state_dir, strerror(errno));
    return true;
}

bool host_init_live(struct host *host, const struct options *options)
{
    char config[PATH_MAX];
    struct storage_options places = {
        .state_dir = options->state_path,
        .config = options->config ? options->config : places_config(config),
        .live = true,
    };
    return !is_mistaken(options->state_dir) &&
           switch_on(host, &places, (uint64_t)clock_read_ns(CLOCK_REALTIME));
}

bool host_init_virtual(struct host *host, const struct options *options)
{
    struct storage_options places = {.state_dir = options->state_dir, .config = options->config};
    return switch_on(host, &places, options->seed);
}

void host_finish(struct host *host)
{
    storage_close(host->storage, host->app);
    exchange_finish(&host->exchange, host->app);
    worker_finish(&host->speed_test.worker);
    logo_finish(&host->logo, host->machine);
    app_destroy(host->app);
}

static void report_pace(struct host *host)
{
    host->machine->display.flips = host->pacer.flips;
    host->machine->display.missed = host->pacer.missed;
    host->machine->display.frame_ms = host->pacer.frame_ms.value;
    host->machine->display.input_to_flip_ms = host->pacer.input_to_flip_ms.value;
}

static void run_speed_test(void *context)
{
    struct speed_test *test = context;
    struct viewport screen = test->viewport;
    test->result.succeeded = bench_summary(screen.width, screen.height, screen.rotate, test->on_gpu,
                                           test->result.outcome, sizeof test->result.outcome);
}

/* Real frame times would make one run of a script differ from the next. */
static void start_speed_test(struct host *host)
{
    struct speed_test *test = &host->speed_test;
    *test = (struct speed_test){.viewport = app_viewport(host->app),
                                .on_gpu = strcmp(host->machine->display.renderer, "gpu") == 0};
    if (!host->live) {
        host->machine->job = (struct machine_job){.outcome = "A script measures no frame times."};
    } else if (worker_init(&test->worker, true, run_speed_test, test)) {
        worker_start(&test->worker);
    } else {
        host->machine->job = (struct machine_job){.outcome = "The benchmark could not start."};
    }
}

static void poll_speed_test(struct host *host)
{
    struct worker *worker = &host->speed_test.worker;
    if (!worker->threaded && host->machine->job.running == JOB_BENCH) {
        start_speed_test(host);
    } else if (worker->threaded && worker_is_idle(worker)) {
        worker_finish(worker);
        host->machine->job = host->speed_test.result;
    }
}

bool host_step(struct host *host, int64_t now_ns)
{
    struct pacer_step step = pacer_step(&host->pacer, now_ns);
    report_pace(host);
    for (int i = 0; i < step.ticks; i++) {
        wall_clock_tell(&host->clock, app_core(host->app), now_ns);
        app_tick(host->app, now_ns);
        wall_clock_heed(&host->clock, &host->machine->job, now_ns);
        storage_exchange(host->storage, host->app);
        exchange_tick(&host->exchange, host->app);
        poll_speed_test(host);
        logo_poll(&host->logo, host->machine, app_core(host->app)->viewport.scale.y);
        if (host->after_tick != NULL) {
            host->after_tick(host->context);
        }
    }
    return step.draw;
}

void host_set_mode(struct host *host, struct mode mode)
{
    host->machine->display.mode = mode;
    pacer_set_screen(&host->pacer, mode_period_ns(mode));
}

struct frame host_frame(struct host *host)
{
    const struct settings *settings = core_settings(app_core(host->app));
    return (struct frame){
        .list = app_draw(host->app),
        .viewport = app_viewport(host->app),
        .style = {.scanlines = settings_number(settings, SETTING_SCANLINES) != 0,
                  .glow = settings_number(settings, SETTING_GLOW) != 0,
                  .quality = host->pacer.governor.quality},
    };
}

struct display_settings host_display_settings(const struct host *host)
{
    const struct settings *settings = core_settings(app_core(host->app));
    struct display_settings wanted = {
        .request.tube = (enum tube)settings_number(settings, SETTING_MONITOR),
        .renderer = settings_number(settings, SETTING_RENDERER),
        .halved = host->pacer.governor.quality == QUALITY_HALF_RESOLUTION,
        .asleep = app_core(host->app)->outputs.screen_asleep,
    };
    mode_parse(settings_text(settings, SETTING_MODE), &wanted.request.mode);
    port_parse(settings_text(settings, SETTING_PORT), wanted.request.port);
    return wanted;
}

static struct frame draw_for_display(void *host)
{
    return host_frame(host);
}

struct display_client host_display_client(struct host *host, const char *devices,
                                          int64_t (*now_ns)(void))
{
    return (struct display_client){devices,          getenv("RUNTIME_DIRECTORY"),
                                   host->machine,    &host->pacer,
                                   now_ns,           app_sheet,
                                   draw_for_display, host};
}
