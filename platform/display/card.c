#include "display/card.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

glob_t card_list(const char *devices)
{
    char pattern[PATH_MAX];
    glob_t paths = {0};
    snprintf(pattern, sizeof pattern, "%s/dri/card*", devices);
    glob(pattern, 0, NULL, &paths);
    return paths;
}

/*
 * Whoever opens a card that has no master becomes it. Only root can become master later, so one
 * that is held is closed and opened afresh.
 */
int card_open(struct card *card, const char *path)
{
    *card = (struct card){.fd = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK)};
    if (card->fd < 0) {
        return errno;
    }
    int error = !drmIsKMS(card->fd) ? EOPNOTSUPP : !drmIsMaster(card->fd) ? EBUSY : 0;
    if (error != 0) {
        card_close(card);
        return error;
    }
    snprintf(card->name, sizeof card->name, "%s", basename(path));
    card->atomic = drmSetClientCap(card->fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
    return 0;
}

void card_close(struct card *card)
{
    if (card->fd >= 0) {
        close(card->fd);
    }
    drmModeFreeCrtc(card->saved_crtc);
    *card = (struct card){.fd = -1};
}

bool card_is_ours(const struct card *card)
{
    return card->fd >= 0 && drmIsKMS(card->fd) && drmIsMaster(card->fd);
}

void card_switch_off(const struct card *card, uint32_t kept)
{
    drmModeRes *resources = drmModeGetResources(card->fd);
    for (int i = 0; resources != NULL && i < resources->count_crtcs; i++) {
        if (resources->crtcs[i] != kept) {
            drmModeSetCrtc(card->fd, resources->crtcs[i], 0, 0, 0, NULL, 0, NULL);
        }
    }
    drmModeFreeResources(resources);
}

void card_save(struct card *card, const struct connector *connector)
{
    if (card->saved_connector == 0) {
        card->saved_crtc = connector->driven ? drmModeGetCrtc(card->fd, connector->crtc) : NULL;
        card->saved_connector = connector->id;
    }
}

/* The kernel gives the console back by itself, but only when nothing else has the card open. */
void card_restore(const struct card *card)
{
    drmModeCrtc *crtc = card->saved_crtc;
    uint32_t id = card->saved_connector;
    if (crtc != NULL && crtc->mode_valid && crtc->buffer_id != 0) {
        drmModeSetCrtc(card->fd, crtc->crtc_id, crtc->buffer_id, crtc->x, crtc->y, &id, 1,
                       &crtc->mode);
    }
}
