#include "host.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/places.h"
#include "log.h"
#include "storage/files.h"

static int64_t read_clock_ns(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t host_now_ns(void)
{
    return read_clock_ns(CLOCK_MONOTONIC);
}

void host_sleep_until(int64_t ns)
{
    struct timespec until = {.tv_sec = ns / NS_PER_SECOND, .tv_nsec = ns % NS_PER_SECOND};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

static bool switch_on(struct host *host, const struct storage_options *places, uint64_t seed)
{
    *host = (struct host){.storage = storage_open(places), .live = places->live};
    if (host->storage == NULL) {
        return false;
    }
    host->cabinet = cabinet_create(storage_records(host->storage), seed);
    if (host->cabinet == NULL) {
        log_line("out of memory");
        storage_close(host->storage, NULL);
        return false;
    }
    host->machine = cabinet_machine(host->cabinet);
    host->machine->display.renderer = "cpu";
    storage_exchange(host->storage, host->cabinet);
    pacer_init(&host->pacer, places->live ? host_now_ns() : 0);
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
    char state_dir[PATH_MAX];
    char config[PATH_MAX];
    struct storage_options places = {
        .state_dir = options_state_dir(options, state_dir),
        .config = options->config ? options->config : places_config(config),
        .live = true,
    };
    return !is_mistaken(options->state_dir) &&
           switch_on(host, &places, (uint64_t)read_clock_ns(CLOCK_REALTIME));
}

bool host_init_virtual(struct host *host, const struct options *options)
{
    struct storage_options places = {.state_dir = options->state_dir, .config = options->config};
    return switch_on(host, &places, options->seed);
}

void host_finish(struct host *host)
{
    storage_close(host->storage, host->cabinet);
    bench_job_finish(&host->bench);
    cabinet_destroy(host->cabinet);
}

static void report_pace(struct host *host)
{
    host->machine->display.flips = host->pacer.flips;
    host->machine->display.missed = host->pacer.missed;
    host->machine->display.frame_ms = host->pacer.frame_ms.value;
    host->machine->display.input_to_flip_ms = host->pacer.input_to_flip_ms.value;
}

/* Real frame times would make one run of a script differ from the next. */
static void serve_bench(struct host *host)
{
    if (host->live) {
        bench_job_exchange(&host->bench, host->cabinet);
    } else if (host->machine->job.running == JOB_BENCH) {
        host->machine->job = (struct machine_job){.outcome = "A script measures no frame times."};
    }
}

bool host_step(struct host *host, int64_t now_ns)
{
    struct pacer_step step = pacer_step(&host->pacer, now_ns);
    report_pace(host);
    for (int i = 0; i < step.ticks; i++) {
        cabinet_tick(host->cabinet, now_ns);
        storage_exchange(host->storage, host->cabinet);
        serve_bench(host);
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

static bool is_offered(const struct machine_display *display, struct mode mode)
{
    for (int i = 0; i < display->offered_count; i++) {
        if (mode_equal(display->offered[i], mode)) {
            return true;
        }
    }
    return false;
}

void host_offer_modes(struct host *host, const struct mode *modes, int count)
{
    struct machine_display *display = &host->machine->display;
    display->offered_count = 0;
    for (int i = 0; i < count && display->offered_count < MACHINE_MODES; i++) {
        if (modes[i].width > 0 && !is_offered(display, modes[i])) {
            display->offered[display->offered_count++] = modes[i];
        }
    }
}

struct picture host_picture(struct host *host)
{
    static const enum shed SHED[] = {[RELIEF_NONE] = SHED_NOTHING,
                                     [RELIEF_GLOW] = SHED_GLOW,
                                     [RELIEF_WASHES] = SHED_MOST,
                                     [RELIEF_RESOLUTION] = SHED_MOST};
    const struct settings *settings = cabinet_settings(host->cabinet);
    return (struct picture){
        .list = cabinet_draw(host->cabinet),
        .viewport = cabinet_viewport(host->cabinet),
        .effects = {.scanlines = settings_number(settings, SETTING_SCANLINES) != 0,
                    .glow = settings_number(settings, SETTING_GLOW) != 0,
                    .shed = SHED[host->pacer.load.relief]},
    };
}

struct mode_wish host_mode_wish(const struct host *host)
{
    static const enum tube TUBES[] = {
        [MONITOR_STANDARD] = TUBE_NONE, [MONITOR_15KHZ] = TUBE_15KHZ, [MONITOR_25KHZ] = TUBE_25KHZ};
    const struct settings *settings = cabinet_settings(host->cabinet);
    struct mode_wish wish = {.tube = TUBES[settings_number(settings, SETTING_MONITOR)]};
    mode_parse(settings_text(settings, SETTING_MODE), &wish.mode);
    return wish;
}

void host_set_problem(struct host *host, enum problem_source source, const char *problem)
{
    char *line = host->machine->problems[source];
    if (problem != NULL && host->live && strncmp(line, problem, MESSAGE_BYTES - 1) != 0) {
        log_line("%s", problem);
    }
    snprintf(line, MESSAGE_BYTES, "%s", problem != NULL ? problem : "");
}
