#include "display/display.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "display/gpu_marker.h"
#include "display/hotplug.h"
#include "display/poller.h"
#include "display/reconfigure.h"
#include "display/routing.h"
#include "log.h"

/* After flips have been refused for this long, the mode is set again. */
#define REFUSED_NS (3 * NS_PER_SECOND / 2)
#define NOT_REFUSED INT64_MAX

struct display {
    struct output output;
    struct udev_monitor *hotplug;
    struct poller poller;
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
                                .poller.needs_probe = true,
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
        if (kms->swapchain.gpu != NULL) {
            pacer_rendered(pacer, gpu_finished_ns(kms->swapchain.gpu));
        }
        pacer_flipped(pacer, kms->flip.shown_ns);
    } else if (outcome == FLIP_LOST) {
        log_line("the driver did not report a flip");
        pacer_dropped(pacer);
    }
    display->poller.needs_probe |= hotplug_take(display->hotplug);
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

/* A sleeping television may look unplugged and plugged again, so hotplug waits until it wakes. */
void display_update(struct display *display, struct display_settings settings)
{
    bool stays_awake = !settings.asleep && !display->output.settings.asleep;
    reconfigure_output(&display->output, settings);
    if (stays_awake) {
        poller_run(&display->poller, &display->output);
    }
}
