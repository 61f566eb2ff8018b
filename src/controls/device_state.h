/* A device that is plugged in, with the state of all its keys, axes and fingers. */
#pragma once

#include "controls/axis.h"
#include "controls/context.h"
#include "controls/pad_database.h"
#include "controls/touchscreen.h"

#define NO_SEAT SEATS

/* A stick's position in the order of players. It outlasts the stick being unplugged. */
struct reservation {
    bool exists;
    char port[DEVICE_PORT_BYTES]; /* reservations are in the order of these */
    int seat;
    bool pinned; /* someone is playing on it, so it keeps its seat until the game ends */
};

struct rel_axis {
    int counts; /* since the last tick */
    int travel; /* since travel_ns, or since it last counted as turned */
    int64_t travel_ns;
    int hundredths; /* of a count, left over from scaling by the spinner speed */
};

struct device_state {
    bool plugged;
    bool dirty;       /* the next tick has something to read, even if it has been unplugged */
    bool unconfirmed; /* it may be no stick, so it has no seat until a button is pressed */
    bool trusted;     /* it counts as the cabinet's own switches */
    bool is_extra;    /* it was plugged in together with the taught one of its model */
    char id[CONTROLS_ID_BYTES];
    struct device device;
    struct device_address taught_as; /* its own address, or the one it has been moved from */
    enum device_class class;
    struct stick_map map;
    struct reservation reservation;
    struct contact keys[DEVICE_KEYS];
    struct axis axes[DEVICE_AXES];
    struct rel_axis rel_axes[DEVICE_REL_AXES];
    struct touchscreen touchscreen;
    const struct contact *reported; /* the last one that went out as raw input */
};

void device_state_plug(struct device_state *state, const char *id, const struct device *device,
                       const struct pad_database *pads);
void device_state_event(struct device_state *state, struct event event);

/* Lets go of everything. What was pressed before still reaches the next tick. */
void device_state_release(struct device_state *state, int64_t now_ns);

/* NULL if no such device is plugged in. */
const struct device_state *device_state_find(const struct device_state states[CONTROLS_DEVICES],
                                             const struct device_address *taught_as);

static inline struct physical_input device_state_input(const struct device_state *state,
                                                       struct source source)
{
    return (struct physical_input){state->taught_as, source};
}
