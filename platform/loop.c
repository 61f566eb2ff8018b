#include "loop.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <systemd/sd-daemon.h>
#include <systemd/sd-event.h>

#include "audio/audio.h"
#include "display/display.h"
#include "host.h"
#include "input/reader.h"
#include "log.h"
#include "outputs/leds.h"
#include "priority.h"
#include "status.h"
#include "thermometer.h"

#define NS_PER_US 1000
#define US_PER_SECOND 1000000
#define TIMER_ACCURACY_US 1
#define STATUS_ANSWERS_A_SECOND 200
#define THERMOMETER_NS (10 * NS_PER_SECOND)

static const int STOP_SIGNALS[] = {SIGTERM, SIGINT, SIGQUIT, SIGHUP};

struct loop {
    struct host host;
    sd_event *events;
    sd_event_source *timer, *status_source;
    struct status_server status;
    struct display *display;
    struct input_reader *input;
    struct audio *audio;
    struct leds *leds;
    struct priority priority;
    int64_t thermometer_ns;
};

static void after_tick(void *context)
{
    struct loop *loop = context;
    struct app *app = loop->host.app;
    const char *device = settings_text(core_settings(app_core(app)), SETTING_SOUND_DEVICE);
    audio_tick(loop->audio, &app_core(app)->cues, device, loop->host.machine);
    leds_drive(loop->leds, &app_core(app)->outputs, clock_now_ns());
}

/* What may be slow comes right after a frame, when the next is furthest away. */
static void play(struct loop *loop)
{
    pacer_note_input(&loop->host.pacer, input_reader_drain(loop->input));
    if (host_step(&loop->host, clock_now_ns())) {
        display_present(loop->display);
    }
    display_update(loop->display, host_display_settings(&loop->host));
    priority_keep(&loop->priority, clock_now_ns());
    if (clock_now_ns() >= loop->thermometer_ns) {
        loop->thermometer_ns = clock_now_ns() + THERMOMETER_NS;
        loop->host.machine->temperature_celsius = thermometer_read(THERMOMETER_FOLDER);
    }
}

static int iterate(struct loop *loop)
{
    display_dispatch(loop->display);
    if (clock_now_ns() >= pacer_wake_ns(&loop->host.pacer)) {
        play(loop);
    }
    int64_t wake_us = (pacer_wake_ns(&loop->host.pacer) + NS_PER_US - 1) / NS_PER_US;
    int result = sd_event_source_set_time(loop->timer, wake_us);
    return result < 0 ? result : sd_event_source_set_enabled(loop->timer, SD_EVENT_ON);
}

static int on_timer(sd_event_source *source UNUSED, uint64_t us UNUSED, void *loop)
{
    return iterate(loop);
}

static int on_display(sd_event_source *source UNUSED, int fd UNUSED, uint32_t events UNUSED,
                      void *loop)
{
    return iterate(loop);
}

static int on_caller(sd_event_source *source UNUSED, int fd UNUSED, uint32_t events UNUSED,
                     void *context)
{
    struct loop *loop = context;
    status_answer(&loop->status, loop->host.app);
    return 0;
}

/* Before any thread starts, so that all inherit it and a signal waits for the loop. */
static void block_signals(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        sigaddset(&set, STOP_SIGNALS[i]);
    }
    sigprocmask(SIG_BLOCK, &set, NULL);
    signal(SIGPIPE, SIG_IGN);
}

static bool succeeded(int result)
{
    if (result < 0) {
        log_line("the event loop failed: %s", strerror(-result));
    }
    return result >= 0;
}

/* A signal with no handler ends the loop. */
static bool watch_signals(sd_event *events)
{
    bool watched = true;
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS) && watched; i++) {
        watched = succeeded(sd_event_add_signal(events, NULL, STOP_SIGNALS[i], NULL, NULL));
    }
    return watched;
}

/* All have one priority, so that frames that take too long starve nothing. */
static bool add_sources(struct loop *loop)
{
    sd_event *events = loop->events;
    return watch_signals(events) &&
           succeeded(sd_event_add_time(events, &loop->timer, CLOCK_MONOTONIC, 0, TIMER_ACCURACY_US,
                                       on_timer, loop)) &&
           succeeded(sd_event_source_set_exit_on_failure(loop->timer, true)) &&
           succeeded(sd_event_add_io(events, NULL, display_fd(loop->display), EPOLLIN, on_display,
                                     loop)) &&
           succeeded(sd_event_add_io(events, &loop->status_source, loop->status.fd, EPOLLIN,
                                     on_caller, loop)) &&
           succeeded(sd_event_source_set_ratelimit(loop->status_source, US_PER_SECOND,
                                                   STATUS_ANSWERS_A_SECOND)) &&
           succeeded(sd_event_set_watchdog(events, true));
}

/* Each part starts whether or not its device is there, and finds it when it comes. */
static bool start_devices(struct loop *loop)
{
    struct host *host = &loop->host;
    loop->display = display_create(host_display_client(host, DISPLAY_DEVICES, clock_now_ns));
    loop->audio = audio_create();
    loop->leds = leds_create(LEDS_FOLDER, host->machine);
    if (loop->display == NULL || loop->audio == NULL || loop->leds == NULL) {
        log_line("out of memory, threads or file descriptors");
        return false;
    }
    display_update(loop->display, host_display_settings(host));
    loop->input = input_reader_create(loop->events, app_core(host->app)->controls,
                                      host->machine->problems[PROBLEM_INPUT]);
    host->after_tick = after_tick;
    host->context = loop;
    return true;
}

static bool start(struct loop *loop, const struct options *options)
{
    loop->host.pacer.early = options->early_input;
    status_listen(&loop->status, options->state_path);
    return succeeded(sd_event_new(&loop->events)) && start_devices(loop) && add_sources(loop);
}

/* The lockout closes first, so that no coin is taken that could not be stored. */
static void stop(struct loop *loop)
{
    leds_destroy(loop->leds);
    input_reader_destroy(loop->input);
    sd_event_source_unref(loop->timer);
    sd_event_source_unref(loop->status_source);
    sd_event_unref(loop->events);
    status_close(&loop->status);
    audio_destroy(loop->audio);
    display_destroy(loop->display);
    host_finish(&loop->host);
}

bool loop_run(const struct options *options)
{
    /* The lists are long and mostly unused, and huge pages would make all of them resident. */
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    struct loop loop = {.priority.rank = PRIORITY_LOOP};
    block_signals();
    log_limit(clock_now_ns);
    if (!host_init_live(&loop.host, options)) {
        return false;
    }
    bool ran = start(&loop, options);
    if (ran) {
        sd_notify(false, "READY=1");
        ran = succeeded(sd_event_loop(loop.events));
        sd_notify(false, "STOPPING=1");
    }
    stop(&loop);
    return ran;
}
