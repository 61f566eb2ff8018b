#include "display/reconfigure.h"

#include "display/modeset.h"
#include "display/routing.h"

static void rescale(struct output *output)
{
    bool is_halved =
        output->kms.swapchain.width < output->kms.connector.modes[output->kms.mode].width;
    if (is_halved) {
        routing_repeat_modeset(output);
    } else {
        modeset_halve(output);
    }
}

static void change_picture(struct output *output, const struct display_settings *old)
{
    const struct display_settings *now = &output->settings;
    output->gpu_crashed &= now->renderer == old->renderer;
    /* A tube's list of modes depends on the one that is named. */
    bool has_tube = now->request.tube != TUBE_NONE || old->request.tube != TUBE_NONE;
    bool new_port = strcmp(now->request.port, old->request.port) != 0;
    if (new_port || (has_tube && !mode_request_equal(now->request, old->request))) {
        kms_disable(&output->kms);
        routing_search(output, CONNECTOR_PROBE);
    } else if (!mode_equal(now->request.mode, old->request.mode) ||
               now->renderer != old->renderer) {
        routing_repeat_modeset(output);
    } else if (now->halved != old->halved) {
        rescale(output);
    }
}

/* The machine's mode stays as it is, so that the cabinet keeps its canvas. */
static void fall_asleep(struct output *output)
{
    kms_disable(&output->kms);
    if (output->fbdev != NULL) {
        fbdev_sleep(output->fbdev);
    }
    pacer_set_screen(output->client.pacer, 0);
}

void reconfigure_output(struct output *output, struct display_settings settings)
{
    struct display_settings old = output->settings;
    output->settings = settings;
    output->gpu_failed = output->gpu_failed && settings.renderer == old.renderer;
    if (settings.asleep && !old.asleep) {
        fall_asleep(output);
    } else if (!settings.asleep && old.asleep) {
        output_close_fbdev(output);
        routing_search(output, CONNECTOR_PROBE);
    } else if (output->kms.active) {
        change_picture(output, &old);
    }
}
