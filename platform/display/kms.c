#include "display/kms.h"

#include <errno.h>

void kms_finish(struct kms *kms)
{
    swapchain_finish(&kms->swapchain);
    gpu_destroy(kms->gpu);
    atomic_finish(&kms->atomic);
    card_close(&kms->card);
    *kms = (struct kms){.card = kms->card};
}

static int set_crtc(int fd, const struct connector *connector, int mode, uint32_t framebuffer)
{
    uint32_t id = connector->id;
    drmModeModeInfo timing = connector->timings[mode];
    return -drmModeSetCrtc(fd, connector->crtc, framebuffer, 0, 0, &id, 1, &timing);
}

/* The legacy call leaves the choices to the kernel, so it gets a try where ours were refused. */
static int set_mode(struct kms *kms, const struct connector *connector, int mode,
                    struct framebuffer shown)
{
    int fd = kms->card.fd;
    int error = kms->card.atomic
                    ? atomic_modeset(&kms->atomic, fd, connector, &connector->timings[mode], shown)
                    : EINVAL;
    bool by_atomic = error == 0;
    if (error == EINVAL && shown.width == connector->modes[mode].width) {
        error = set_crtc(fd, connector, mode, shown.id);
    }
    if (error == 0 && !by_atomic) {
        card_switch_off(&kms->card, connector->crtc);
    }
    kms->by_atomic = error == 0 ? by_atomic : kms->by_atomic;
    return error;
}

/* Takes `fresh` in place of the present swapchain, or finishes it. */
static int show(struct kms *kms, const struct connector *connector, int mode,
                struct swapchain *fresh, const struct frame *frame)
{
    struct framebuffer first = swapchain_draw(fresh, frame);
    int error = first.id != 0 ? set_mode(kms, connector, mode, first) : ENOTRECOVERABLE;
    swapchain_commit(fresh, error == 0);
    if (error != 0) {
        swapchain_finish(fresh);
        return error;
    }
    swapchain_finish(&kms->swapchain);
    kms->swapchain = *fresh;
    kms->flip.waiting = false;
    return 0;
}

static int show_on_cpu(struct kms *kms, const struct connector *connector, int mode, int divisor,
                       const struct frame *frame)
{
    struct swapchain fresh;
    struct mode size = connector->modes[mode];
    int error =
        swapchain_init_cpu(&fresh, kms->card.fd, size.width / divisor, size.height / divisor);
    if (error != 0) {
        swapchain_finish(&fresh);
        return error;
    }
    return show(kms, connector, mode, &fresh, frame);
}

int kms_modeset(struct kms *kms, const struct connector *connector, int mode,
                const struct frame *frame)
{
    card_save(&kms->card, connector);
    int error = show_on_cpu(kms, connector, mode, 1, frame);
    if (error == 0) {
        kms->connector = *connector;
        kms->mode = mode;
        kms->active = true;
        kms->all_off = false;
    }
    return error;
}

int kms_halve(struct kms *kms, const struct frame *frame)
{
    return kms->by_atomic ? show_on_cpu(kms, &kms->connector, kms->mode, 2, frame) : EOPNOTSUPP;
}

const char *kms_use_gpu(struct kms *kms, const struct frame *frame,
                        const struct sprite_sheet *(*sheet)(int index), bool allow_software)
{
    struct swapchain fresh;
    struct gpu_setup setup = {kms->swapchain.width, kms->swapchain.height, sheet, allow_software};
    const char *why = NULL;
    if (kms->gpu != NULL) {
        why = gpu_resize(kms->gpu, setup);
    } else {
        kms->gpu = gpu_create(kms->card.fd, setup, &why);
    }
    if (why != NULL) {
        return why;
    }
    swapchain_init_gpu(&fresh, kms->card.fd, setup.width, setup.height, kms->gpu);
    int error = show(kms, &kms->connector, kms->mode, &fresh, frame);
    return error == 0 ? NULL : "its picture could not be shown";
}

void kms_drop_idle_gpu(struct kms *kms)
{
    if (kms->swapchain.gpu == NULL) {
        gpu_destroy(kms->gpu);
        kms->gpu = NULL;
    }
}

void kms_disable(struct kms *kms)
{
    if (kms->card.fd >= 0 && !kms->all_off) {
        card_switch_off(&kms->card, 0);
    }
    swapchain_finish(&kms->swapchain);
    kms->flip.waiting = false;
    kms->active = false;
    kms->all_off = true;
}

/* Some old drivers cannot flip at all, but take a new framebuffer with the mode that they have. */
static int ask_for_flip(struct kms *kms, uint32_t framebuffer, bool *at_once)
{
    int fd = kms->card.fd;
    void *tag = flip_next_tag(&kms->flip);
    if (kms->by_atomic) {
        return atomic_flip(&kms->atomic, fd, framebuffer, tag);
    }
    int error =
        -drmModePageFlip(fd, kms->connector.crtc, framebuffer, DRM_MODE_PAGE_FLIP_EVENT, tag);
    *at_once = error == EINVAL;
    return *at_once ? set_crtc(fd, &kms->connector, kms->mode, framebuffer) : error;
}

int kms_present(struct kms *kms, const struct frame *frame, int64_t (*now_ns)(void))
{
    bool at_once = false;
    uint32_t framebuffer = swapchain_draw(&kms->swapchain, frame).id;
    int64_t asked_ns = now_ns();
    int error = framebuffer != 0 ? ask_for_flip(kms, framebuffer, &at_once) : ENOTRECOVERABLE;
    if (error == 0) {
        flip_begin(&kms->flip, at_once ? now_ns() : asked_ns, at_once);
    } else {
        swapchain_commit(&kms->swapchain, false);
    }
    return error;
}

enum flip_outcome kms_dispatch(struct kms *kms, int64_t now_ns)
{
    if (kms->card.fd < 0) {
        return FLIP_PENDING;
    }
    int64_t period_ns = mode_period_ns(kms->connector.modes[kms->mode]);
    enum flip_outcome outcome = flip_dispatch(&kms->flip, kms->card.fd, period_ns, now_ns);
    if (outcome != FLIP_PENDING) {
        swapchain_commit(&kms->swapchain, true);
    }
    return outcome;
}
