#include "input/feed.h"

#include <errno.h>
#include <linux/input-event-codes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "clock.h"
#include "controls/device_class.h"
#include "log.h"

static FILE *open_trace(void)
{
    const char *path = getenv("UPRIGHT_TRACE");
    FILE *trace = path ? fopen(path, "we") : NULL;
    if (trace) {
        setvbuf(trace, NULL, _IOLBF, BUFSIZ);
    } else if (path) {
        log_line("cannot write %s: %s", path, strerror(errno));
    }
    return trace;
}

void feed_init(struct feed *feed, struct controls *controls)
{
    bool has_terminal = isatty(STDIN_FILENO) || isatty(STDERR_FILENO);
    *feed = (struct feed){.controls = controls,
                          .may_quit = has_terminal && !getenv("NOTIFY_SOCKET"),
                          .trace = open_trace(),
                          .traced_ms = clock_now_ns() / NS_PER_MS};
    if (feed->may_quit) {
        log_line("press Ctrl+C or Ctrl+Alt+Backspace to stop");
    }
}

void feed_finish(struct feed *feed)
{
    if (feed->trace) {
        fclose(feed->trace);
    }
}

/* Whether there is a trace; if so, its waits now reach `time_ns`. */
static bool trace_until(struct feed *feed, int64_t time_ns)
{
    int64_t wait_ms = time_ns / NS_PER_MS - feed->traced_ms;
    if (feed->trace && wait_ms > 0) {
        fprintf(feed->trace, "wait %lld\n", (long long)wait_ms);
        feed->traced_ms += wait_ms;
    }
    return feed->trace != NULL;
}

bool feed_plug(struct feed *feed, const char *id, const struct device *device)
{
    if (!controls_plug(feed->controls, id, device)) {
        return false;
    }
    char text[DEVICE_TEXT_BYTES];
    device_format_plug(device, id, text);
    log_line("%s", text);
    if (trace_until(feed, clock_now_ns())) {
        fprintf(feed->trace, "%s\n", text);
    }
    return true;
}

/* On an I-PAC, Ctrl and C are two of player 1's buttons. */
static void watch_for_quit_keys(struct feed *feed, const struct device *device, int code, int value)
{
    if (code == KEY_LEFTCTRL || code == KEY_RIGHTCTRL) {
        feed->control_down = value != 0;
    } else if (code == KEY_LEFTALT || code == KEY_RIGHTALT) {
        feed->alt_down = value != 0;
    }
    bool last_key = (code == KEY_C && !device_is_ipac(device->address.model)) ||
                    (code == KEY_BACKSPACE && feed->alt_down);
    if (value == 1 && last_key && feed->control_down) {
        kill(getpid(), SIGINT);
    }
}

static void note_time(struct feed *feed, struct event event)
{
    bool is_stick = event.code <= ABS_Y || event.code == ABS_HAT0X || event.code == ABS_HAT0Y;
    bool counts = event.type == EVENT_KEY || (event.type == EVENT_ABS && is_stick);
    if (counts && (feed->first_event_ns == 0 || event.time_ns < feed->first_event_ns)) {
        feed->first_event_ns = event.time_ns;
    }
}

void feed_event(struct feed *feed, const char *id, const struct device *device, struct event event)
{
    controls_event(feed->controls, id, event);
    note_time(feed, event);
    if (trace_until(feed, event.time_ns)) {
        fprintf(feed->trace, "event %s %s %d %d\n", id, event_type_name(event.type), event.code,
                event.value);
    }
    if (feed->may_quit && event.type == EVENT_KEY) {
        watch_for_quit_keys(feed, device, event.code, event.value);
    }
}

void feed_unplug(struct feed *feed, const char *id)
{
    controls_unplug(feed->controls, id);
    feed->control_down = feed->alt_down = false;
    log_line("unplug %s", id);
    if (trace_until(feed, clock_now_ns())) {
        fprintf(feed->trace, "unplug %s\n", id);
    }
}

void feed_drops(struct feed *feed, int drops)
{
    if (drops > 0) {
        controls_add_drops(feed->controls, drops);
        log_line("input events were lost, perhaps a coin among them");
    }
}
