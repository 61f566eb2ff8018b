/* Which connector to use, and in which of its modes. */
#pragma once

#include <string.h>

#include "screen/port.h"
#include "screen/tube.h"

/* What the operator has asked for. */
struct mode_request {
    struct mode mode; /* of no width for `auto` */
    enum tube tube;
    char port[PORT_NAME_BYTES]; /* empty for `auto` */
};

static inline bool mode_request_equal(struct mode_request a, struct mode_request b)
{
    return mode_equal(a.mode, b.mode) && a.tube == b.tube && strcmp(a.port, b.port) == 0;
}

/* How likely a connector is to have the right screen. The highest wins, and the first of equals. */
enum connector_rank {
    CONNECTOR_UNUSABLE,
    CONNECTOR_UNKNOWN,  /* VGA or composite, which cannot tell whether a screen is there */
    CONNECTOR_BUILT_IN, /* a laptop's own panel, or one that the firmware only claims to have */
    CONNECTOR_EXTERNAL,
    CONNECTOR_NAMED /* by `display.port`, whatever it detects */
};

struct connector_facts {
    bool connected, disconnected; /* neither, if the driver cannot tell */
    bool built_in, named;
    bool drivable; /* it has modes and a CRTC, and is not a headset */
};

enum connector_rank choice_of_connector(struct connector_facts connector);

/*
 * The index of the mode to use among a screen's; -1 if there is none. Entries of no width are
 * passed over. `native` is the panel's size, or of no width if that is the first mode's. `wanted`
 * wins if it is offered. Otherwise: progressive before interlaced, near 60 Hz before the panel's
 * shape, and that shape before the limit of 1920x1200's pixels.
 */
int choice_of_mode(const struct mode *offered, int count, struct mode native, struct mode wanted);
