#include "script/monitor.h"

#include <stdio.h>

#define NO_FLIP INT64_MAX

static int list_tube_modes(struct mode_request request, struct mode modes[TUBE_MODES])
{
    struct timing timings[TUBE_MODES];
    int count = tube_timings(request.tube, request.mode, timings);
    for (int i = 0; i < count; i++) {
        modes[i] = tube_mode(&timings[i]);
    }
    return count;
}

static void choose_mode(struct monitor *monitor, struct host *host)
{
    struct mode tube_modes[TUBE_MODES];
    const struct mode *modes = monitor->offers.modes;
    int count = monitor->offers.count;
    monitor->request = host_display_settings(host).request;
    if (count > 0 && monitor->request.tube != TUBE_NONE) {
        count = list_tube_modes(monitor->request, tube_modes);
        modes = tube_modes;
    }
    int chosen = choice_of_mode(modes, count, (struct mode){0}, monitor->request.mode);
    struct machine_display *display = &host->machine->display;
    display->offered_count = mode_copy_distinct(display->offered, MACHINE_MODES, modes, count);
    host_set_mode(host, chosen < 0 ? (struct mode){0} : modes[chosen]);
    snprintf(host->machine->problems[PROBLEM_DISPLAY], MESSAGE_BYTES, "%s",
             chosen < 0 ? DISPLAY_NO_SCREEN : "");
    monitor->flip_ns = NO_FLIP;
    monitor->asleep = false;
}

void monitor_plug(struct monitor *monitor, struct host *host, const struct script_monitor *offers)
{
    monitor->offers = *offers;
    choose_mode(monitor, host);
}

static void follow_cabinet(struct monitor *monitor, struct host *host)
{
    struct display_settings wanted = host_display_settings(host);
    if (wanted.asleep && !monitor->asleep) {
        pacer_set_screen(&host->pacer, 0);
        monitor->flip_ns = NO_FLIP;
        monitor->asleep = true;
    } else if (!wanted.asleep &&
               (monitor->asleep || !mode_request_equal(monitor->request, wanted.request))) {
        choose_mode(monitor, host);
    }
}

/* A frame takes no time, and its list is drawn only if a line asks to see it. */
static void step(struct monitor *monitor, struct host *host, int64_t now_ns)
{
    if (now_ns == monitor->flip_ns) {
        pacer_flipped(&host->pacer, now_ns);
        monitor->flip_ns = NO_FLIP;
    }
    if (host_step(host, now_ns)) {
        int64_t period_ns = mode_period_ns(host->machine->display.mode);
        pacer_submitted(&host->pacer, now_ns);
        monitor->flip_ns = (now_ns / period_ns + 1) * period_ns;
    }
    follow_cabinet(monitor, host);
}

bool monitor_advance(struct monitor *monitor, struct host *host, int64_t *now_ns, int64_t end_ns)
{
    int64_t next_ns = pacer_wake_ns(&host->pacer);
    next_ns = next_ns < monitor->flip_ns ? next_ns : monitor->flip_ns;
    next_ns = next_ns > *now_ns ? next_ns : *now_ns;
    if (next_ns >= end_ns) {
        *now_ns = end_ns;
        return false;
    }
    *now_ns = next_ns;
    step(monitor, host, next_ns);
    return true;
}
