/* A card's connector, with all that it takes to choose it and to set a mode on it. */
#pragma once

#include <xf86drmMode.h>

#include "screen/choice.h"

#define CONNECTOR_MODES 128

struct connector {
    enum connector_rank rank;
    char name[PORT_NAME_BYTES]; /* as the kernel has it: HDMI-A-1 */
    uint32_t id, crtc;
    int crtc_index;
    int panel_rotate;
    bool driven;     /* that CRTC has it now */
    bool television; /* its first mode is of the standard that the kernel was told to use */
    bool link_bad;   /* the kernel asks for a new modeset */
    bool connected, has_edid;
    int edid_retries;   /* how often an EDID that could not be read is worth asking for again */
    struct mode native; /* the panel's size; of no width if that is the first mode's */
    int mode_count;
    struct mode modes[CONNECTOR_MODES];
    drmModeModeInfo timings[CONNECTOR_MODES];
};

enum connector_query {
    CONNECTOR_CACHED, /* what the kernel last saw, which is quick */
    CONNECTOR_PROBE   /* ask the screen, which can take a tenth of a second, and flicker on VGA */
};

void connector_name(const drmModeConnector *info, char name[PORT_NAME_BYTES]);

/* With a tube, the modes are the tube's. False if the connector or its card is gone. */
bool connector_read(struct connector *connector, int fd, uint32_t id, enum connector_query query,
                    const struct mode_request *request);

/* Whether a second reading of a connector in use calls for no new modeset. */
bool connector_unchanged(const struct connector *active, const struct connector *now);
