#include "display/routing.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>

#include "display/modeset.h"
#include "display/search.h"
#include "gpu/hardware.h"

#define HELD "another program holds the screen"
#define BLIP_NS (2 * NS_PER_SECOND)

/* Mesa keeps a duplicate of the descriptor, which could keep it in the epoll set after a close. */
static void drop_card(struct output *output)
{
    epoll_ctl(output->epoll_fd, EPOLL_CTL_DEL, output->kms.card.fd, NULL);
    kms_finish(&output->kms);
}

/* Should epoll refuse it, flip events are still read at each tick. */
static void take_card(struct output *output, struct card card)
{
    drop_card(output);
    output->kms.card = card;
    epoll_ctl(output->epoll_fd, EPOLL_CTL_ADD, card.fd, &(struct epoll_event){.events = EPOLLIN});
    output->gpu_failed = false;
}

static void show_nothing(struct output *output, const char *problem)
{
    kms_disable(&output->kms);
    output_report_no_picture(output, problem);
}

static void modeset(struct output *output, const struct connector *connector)
{
    char problem[MESSAGE_BYTES];
    int error = modeset_connector(output, connector);
    if (modeset_is_card_error(error)) {
        drop_card(output);
        show_nothing(output, error == ENODEV ? DISPLAY_NO_SCREEN : HELD);
    } else if (error != 0) {
        snprintf(problem, sizeof problem, "the driver takes no mode for the screen on %s: %s",
                 connector->name, strerror(error));
        show_nothing(output, problem);
    }
}

void routing_repeat_modeset(struct output *output)
{
    struct connector connector = output->kms.connector;
    modeset(output, &connector);
}

static bool use_fbdev(struct output *output)
{
    if (output->fbdev != NULL) {
        return true;
    }
    output->fbdev = fbdev_open(output->client.devices);
    if (output->fbdev != NULL) {
        struct mode mode = fbdev_mode(output->fbdev);
        kms_disable(&output->kms);
        output->client.machine->display.panel_rotate = 0;
        output_report_modes(output, &mode, 1);
        output_report_picture(output, mode, "a framebuffer device");
    }
    return output->fbdev != NULL;
}

/* A Pi's GPU is a card of its own, which can come after the one that has the screen. */
static void adopt_late_gpu(struct output *output)
{
    if (output->settings.renderer != RENDERER_CPU && !output->gpu_was_hardware &&
        gpu_is_hardware(output->kms.card.fd)) {
        output->gpu_failed = false;
        routing_repeat_modeset(output);
    }
}

static void use_connector(struct output *output, const struct connector *connector)
{
    output_close_fbdev(output);
    if (output->kms.active && connector_unchanged(&output->kms.connector, connector)) {
        output->kms.connector.rank = connector->rank;
        output->kms.connector.connected = connector->connected;
        adopt_late_gpu(output);
        return;
    }
    if (connector->link_bad) {
        kms_disable(&output->kms);
    }
    modeset(output, connector);
}

static const char *why_no_screen(const struct output *output, int open_error)
{
    if (open_error != 0) {
        return open_error == EBUSY ? HELD : "no permission to use the screen: join the group video";
    }
    return output->kms.card.fd >= 0 ? DISPLAY_NO_SCREEN
                                    : DISPLAY_NO_SCREEN ": no display device found";
}

static void drop_what_is_gone(struct output *output)
{
    if (output->kms.card.fd >= 0 && !card_is_ours(&output->kms.card)) {
        drop_card(output);
    }
    if (output->fbdev != NULL && !fbdev_is_present(output->fbdev)) {
        output_close_fbdev(output);
    }
}

static bool read_active(const struct output *output, struct connector *now)
{
    const struct kms *kms = &output->kms;
    return kms->active && connector_read(now, kms->card.fd, kms->connector.id, CONNECTOR_CACHED,
                                         &output->settings.request);
}

/*
 * Televisions and switches drop hotplug for a moment when they change input or first see a signal.
 * Ending the signal for that can make them do it again, so the screen gets time to come back.
 */
static bool is_blip(struct output *output)
{
    struct connector now;
    int64_t now_ns = output->client.now_ns();
    bool gone = read_active(output, &now) && output->kms.connector.connected && !now.connected;
    if (gone && output->blip_end_ns == 0) {
        output->blip_end_ns = now_ns + BLIP_NS;
    } else if (!gone || now_ns >= output->blip_end_ns) {
        output->blip_end_ns = 0;
    }
    return output->blip_end_ns != 0;
}

/* A framebuffer device is surely a screen, so it goes before a connector of unknown status. */
void routing_search(struct output *output, enum connector_query active_query)
{
    struct search search;
    drop_what_is_gone(output);
    search_cards(&search, output, active_query);
    if (is_blip(output)) {
        card_close(&search.card);
        return;
    }
    if (search.card.fd >= 0) {
        take_card(output, search.card);
    }
    if (search.best.rank <= CONNECTOR_UNKNOWN && use_fbdev(output)) {
        return;
    }
    if (search.best.rank == CONNECTOR_UNUSABLE) {
        show_nothing(output, why_no_screen(output, search.open_error));
    } else {
        use_connector(output, &search.best);
    }
}

bool routing_is_intact(const struct output *output)
{
    struct connector now;
    if (output->fbdev != NULL) {
        return fbdev_is_present(output->fbdev);
    }
    return output->blip_end_ns == 0 && read_active(output, &now) &&
           now.connected == output->kms.connector.connected &&
           connector_unchanged(&output->kms.connector, &now);
}
