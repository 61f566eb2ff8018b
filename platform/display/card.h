/* A KMS card that we are master of. */
#pragma once

#include <glob.h>

#include "display/connector.h"

struct card {
    int fd; /* -1 when closed */
    char name[PORT_NAME_BYTES];
    bool atomic;

    /* What the first connector that we used showed before. */
    drmModeCrtc *saved_crtc;
    uint32_t saved_connector;
};

/* The paths of all cards. The caller frees them with globfree. */
glob_t card_list(const char *devices);

/*
 * 0, or an errno with the card left closed: EBUSY if another program is its master, EOPNOTSUPP if
 * it has no KMS, as a Pi's v3d.
 */
int card_open(struct card *card, const char *path);
void card_close(struct card *card);

/* False once its driver has gone, or another program has taken it. */
bool card_is_ours(const struct card *card);

/* Ends the signal of every CRTC but `kept`, so that the next one starts with a full modeset. */
void card_switch_off(const struct card *card, uint32_t kept);

void card_save(struct card *card, const struct connector *connector);
void card_restore(const struct card *card);
