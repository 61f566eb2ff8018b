#include "display/display.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "display/gpu_marker.h"
#include "display/hotplug.h"
#include "display/routing.h"
#include "log.h"

#define POLL_NS NS_PER_SECOND
#define LONGEST_PAUSE_NS (30 * NS_PER_SECOND)

/* The pause after a search is this many times its length, so slow probes cost few frames. */
#define PAUSE_WITHOUT_PICTURE 4
#define PAUSE_WITH_PICTURE 50

/* After flips have been refused for this long, the mode is set again. */
#define REFUSED_NS (3 * NS_PER_SECOND / 2)
#define NOT_REFUSED INT64_MAX

struct display {
    struct output output;
    struct udev_monitor *hotplug;
    bool needs_probe; /* something has changed, so the active connector is to be probed too */
    int64_t check_ns, search_ns; /* when each is next due */
    int64_t edid_ns;             /* when to ask again for an EDID that is missing */
    int edid_tries;
    int64_t refused_ns; /* since when */
};

struct display *display_create(struct display_client client)
{
    struct display *display = malloc(sizeof *display);
    int epoll_fd = display != NULL ? epoll_create1(EPOLL_CLOEXEC) : -1;
    if (epoll_fd < 0) {
        free(display);
        return NULL;
    }
    *display = (struct display){.output = {client, .epoll_fd = epoll_fd, .kms.card.fd = -1},
                                .hotplug = hotplug_create(),
                                .needs_probe = true,
                                .refused_ns = NOT_REFUSED};
    display->output.gpu_crashed = gpu_marker_exists(client.run_dir);
    epoll_ctl(epoll_fd, EPOLL_CTL_ADD, hotplug_fd(display->hotplug),
              &(struct epoll_event){.events = EPOLLIN});
    return display;
}

/* The console's mode is not put back on a tube, which it could harm. */
void display_destroy(struct display *display)
{
    if (display == NULL) {
        return;
    }
    if (display->output.settings.request.tube == TUBE_NONE) {
        card_restore(&display->output.kms.card);
    }
    kms_finish(&display->output.kms);
    gpu_marker_set(display->output.client.run_dir, display->output.gpu_crashed);
    fbdev_close(display->output.fbdev);
    hotplug_destroy(display->hotplug);
    close(display->output.epoll_fd);
    free(display);
}

int display_fd(const struct display *display)
{
    return display->output.epoll_fd;
}

void display_dispatch(struct display *display)
{
    struct kms *kms = &display->output.kms;
    struct pacer *pacer = display->output.client.pacer;
    enum flip_outcome outcome = kms_dispatch(kms, display->output.client.now_ns());
    if (outcome == FLIP_DONE) {
        pacer_flipped(pacer, kms->flip.shown_ns);
    } else if (outcome == FLIP_LOST) {
        log_line("the driver did not report a flip");
        pacer_dropped(pacer);
    }
    display->needs_probe |= hotplug_take(display->hotplug);
}

static void recover(struct display *display, int error)
{
    struct output *output = &display->output;
    bool card_is_lost = !card_is_ours(&output->kms.card);
    display->refused_ns = NOT_REFUSED;
    if (output->kms.swapchain.gpu != NULL && !card_is_lost) {
        output_report_gpu_failure(output, "its frames could not be drawn or shown");
        routing_repeat_modeset(output);
        return;
    }
    log_line("the screen takes no more frames: %s", strerror(error));
    kms_disable(&output->kms);
    routing_search(output, CONNECTOR_PROBE);
}

/* The next frame is simply tried, unless this is an error that will not pass. */
static void note_refusal(struct display *display, int error)
{
    int64_t now_ns = display->output.client.now_ns();
    pacer_dropped(display->output.client.pacer);
    display->refused_ns = display->refused_ns < now_ns ? display->refused_ns : now_ns;
    if (error == ENOTRECOVERABLE || error == ENODEV || error == EACCES ||
        now_ns - display->refused_ns >= REFUSED_NS) {
        recover(display, error);
    }
}

static void present_on_connector(struct display *display, const struct frame *frame)
{
    struct kms *kms = &display->output.kms;
    int error = kms_present(kms, frame, display->output.client.now_ns);
    if (error != 0) {
        note_refusal(display, error);
        return;
    }
    display->refused_ns = NOT_REFUSED;
    pacer_submitted(display->output.client.pacer, display->output.client.now_ns());
    if (kms->flip.arrived) {
        display_dispatch(display);
    }
}

void display_present(struct display *display)
{
    struct output *output = &display->output;
    struct frame frame = output->client.draw(output->client.context);
    if (output->fbdev == NULL) {
        present_on_connector(display, &frame);
        return;
    }
    fbdev_draw(output->fbdev, &frame);
    int64_t now_ns = display->output.client.now_ns();
    pacer_submitted(output->client.pacer, now_ns);
    pacer_flipped(output->client.pacer, now_ns);
}

static bool has_picture(const struct output *output)
{
    return output->kms.active || output->fbdev != NULL;
}

/* Not every connector tells of a screen that comes, so we ask while a better one may be there. */
static bool may_find_better(const struct output *output)
{
    return !output->kms.active || (output->kms.connector.rank == CONNECTOR_UNKNOWN &&
                                   output->settings.request.tube == TUBE_NONE);
}

static void search(struct display *display)
{
    int64_t began_ns = display->output.client.now_ns();
    bool had_picture = has_picture(&display->output);
    routing_search(&display->output, display->needs_probe ? CONNECTOR_PROBE : CONNECTOR_CACHED);
    int64_t now_ns = display->output.client.now_ns();
    bool routine = had_picture && !display->needs_probe;
    int64_t pause_ns = (now_ns - began_ns) * (routine ? PAUSE_WITH_PICTURE : PAUSE_WITHOUT_PICTURE);
    pause_ns = pause_ns < POLL_NS            ? POLL_NS
               : pause_ns > LONGEST_PAUSE_NS ? LONGEST_PAUSE_NS
                                             : pause_ns;
    display->search_ns = now_ns + pause_ns;
    display->needs_probe = false;
}

/* The kernel reads an EDID only when probed, and a screen that is starting may not answer yet. */
static bool is_edid_retry_due(struct display *display, int64_t now_ns)
{
    const struct kms *kms = &display->output.kms;
    int retries = kms->active ? kms->connector.edid_retries : 0;
    bool due = display->edid_tries < retries && now_ns >= display->edid_ns;
    if (due || retries == 0) {
        display->edid_tries = due ? display->edid_tries + 1 : 0;
        display->edid_ns = now_ns + (POLL_NS << display->edid_tries);
    }
    return due;
}

static void poll_hardware(struct display *display)
{
    int64_t now_ns = display->output.client.now_ns();
    if (has_picture(&display->output) && now_ns >= display->check_ns) {
        display->check_ns = now_ns + POLL_NS;
        display->needs_probe |= !routing_is_intact(&display->output);
    }
    display->needs_probe |= is_edid_retry_due(display, now_ns);
    if (display->needs_probe ||
        (may_find_better(&display->output) && now_ns >= display->search_ns)) {
        search(display);
    }
}

/* A sleeping television may look unplugged and plugged again, so hotplug waits until it wakes. */
void display_update(struct display *display, struct display_settings settings)
{
    bool stays_awake = !settings.asleep && !display->output.settings.asleep;
    routing_apply(&display->output, settings);
    if (stays_awake) {
        poll_hardware(display);
    }
}
