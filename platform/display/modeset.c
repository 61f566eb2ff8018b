#include "display/modeset.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "display/gpu_marker.h"
#include "gpu/hardware.h"

#define LEAST_PIXELS_TO_HALVE (1280 * 720)

/* NULL if the GPU now draws or is not wanted; else why it does not. */
static const char *start_gpu(struct output *output, const struct frame *frame)
{
    int renderer = output->settings.renderer;
    if (renderer == RENDERER_CPU || (renderer == RENDERER_AUTO && !output->gpu_was_hardware)) {
        return NULL;
    }
    if (output->gpu_crashed) {
        return "the program crashed while it was in use; it is tried again at the next power-on";
    }
    gpu_marker_set(output->client.run_dir, true);
    return kms_use_gpu(&output->kms, frame, output->client.sheet, renderer == RENDERER_GPU);
}

static void try_gpu(struct output *output, const struct frame *frame)
{
    bool is_hardware = gpu_is_hardware(output->kms.card.fd);
    if (is_hardware != output->gpu_was_hardware) {
        kms_drop_idle_gpu(&output->kms);
    }
    output->gpu_was_hardware = is_hardware;
    if (!output->gpu_failed) {
        output_report_gpu_failure(output, start_gpu(output, frame));
    }
    kms_drop_idle_gpu(&output->kms);
    gpu_marker_set(output->client.run_dir,
                   output->gpu_crashed || output->kms.swapchain.gpu != NULL);
}

static bool try_halving(struct output *output, const struct frame *frame)
{
    return output->settings.halved &&
           frame->viewport.width * frame->viewport.height >= LEAST_PIXELS_TO_HALVE &&
           kms_halve(&output->kms, frame) == 0;
}

/* The CPU has the first picture up already, so loading Mesa keeps no screen dark. */
static void finish_modeset(struct output *output, const struct frame *frame)
{
    const struct kms *kms = &output->kms;
    char where[MESSAGE_BYTES];
    try_gpu(output, frame);
    snprintf(where, sizeof where, "%s of %s (%s%s)", kms->connector.name, kms->card.name,
             kms->by_atomic ? "atomic" : "legacy",
             kms->swapchain.width < frame->viewport.width ? ", at half resolution" : "");
    output_report_picture(output, kms->connector.modes[kms->mode], where);
}

static int try_mode(struct output *output, const struct connector *connector, int mode)
{
    output->client.machine->display.mode = connector->modes[mode];
    output->client.machine->display.panel_rotate = connector->panel_rotate;
    struct frame frame = output->client.draw(output->client.context);
    int error = kms_modeset(&output->kms, connector, mode, &frame);
    if (error == 0) {
        try_halving(output, &frame);
        finish_modeset(output, &frame);
    }
    return error;
}

bool modeset_is_card_error(int error)
{
    return error == EBUSY || error == EACCES || error == EPERM || error == ENODEV;
}

/* A PAL set may show nothing of NTSC's 60 Hz. */
static struct mode wanted_mode(const struct output *output, const struct connector *connector)
{
    struct mode requested = output->settings.request.mode;
    return requested.width == 0 && connector->television ? connector->modes[0] : requested;
}

int modeset_connector(struct output *output, const struct connector *connector)
{
    struct mode untried[CONNECTOR_MODES];
    memcpy(untried, connector->modes, sizeof untried);
    int error = EINVAL;
    int mode = 0;
    while ((mode = choice_of_mode(untried, connector->mode_count, connector->native,
                                  wanted_mode(output, connector))) >= 0) {
        error = try_mode(output, connector, mode);
        if (error == 0 || modeset_is_card_error(error)) {
            break;
        }
        untried[mode].width = 0;
    }
    output_report_modes(output, untried, connector->mode_count);
    return error;
}

void modeset_halve(struct output *output)
{
    struct frame frame = output->client.draw(output->client.context);
    if (try_halving(output, &frame)) {
        finish_modeset(output, &frame);
    }
}
