/* A device that is plugged in, with the state of all its keys, axes and fingers. */
#pragma once

#include "controls/axis.h"
#include "controls/controls.h"
#include "controls/kind.h"
#include "controls/panel.h"

#define NO_SEAT SEATS

/* A stick's place among the players. It is kept for a while after the stick is unplugged. */
struct place {
    bool kept;
    char port[DEVICE_PORT_BYTES]; /* places are in the order of these */
    int seat;
    bool pinned; /* someone is playing on it, so it keeps its seat until the game ends */
};

struct unit_wheel {
    int counts; /* since the last tick */
    int travel; /* since it last counted as turned */
};

struct unit {
    bool plugged;
    bool active;   /* the next tick has something to read, perhaps its last words */
    bool doubtful; /* it may only pose as a stick, and has no seat until a button is pressed */
    bool trusted;  /* it counts as the cabinet's own switches */
    bool is_extra; /* it has been seen beside the taught device of its model, so is not that one */
    char id[CONTROLS_ID_BYTES];
    struct device device;
    struct device_address taught_as; /* its own address, or the one it has been moved from */
    enum device_kind kind;
    struct place place;
    struct contact keys[DEVICE_KEYS];
    struct axis axes[DEVICE_AXES];
    struct unit_wheel wheels[DEVICE_WHEELS];
    struct panel panel;
    const struct contact *announced; /* the last one that went out as raw input */
};

void unit_plug(struct unit *unit, const char *id, const struct device *device);
void unit_event(struct unit *unit, struct event event);

/* Lets go of everything. What was pressed before still reaches the next tick. */
void unit_release(struct unit *unit, int64_t now_ns);

/* NULL if no such device is plugged in. */
const struct unit *unit_find(const struct unit units[CONTROLS_DEVICES],
                             const struct device_address *taught_as);

static inline struct physical_input unit_input(const struct unit *unit, struct source source)
{
    return (struct physical_input){unit->taught_as, source};
}
