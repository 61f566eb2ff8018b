/* The cabinet's controls, and their state in one tick, whatever devices they come from. */
#pragma once

#include "base/geometry.h"
#include "controls/device.h"

#define COIN_SLOTS 4
#define FINGERS 10

/* What each seat has. */
enum key {
    KEY_OF_UP,
    KEY_OF_DOWN,
    KEY_OF_LEFT,
    KEY_OF_RIGHT,
    KEY_OF_A,
    KEY_OF_B,
    KEY_OF_START
};
#define SEAT_KEYS 7

/* The seats' keys come first; control_of_seat numbers them. */
enum control {
    CONTROL_FIRST,
    CONTROL_COIN1 = SEATS * SEAT_KEYS,
    CONTROL_SERVICE = CONTROL_COIN1 + COIN_SLOTS,
    CONTROL_TEST,
    CONTROL_TILT,
    CONTROL_PAUSE,
    CONTROL_MUTE_MUSIC,
    CONTROL_MUTE_EFFECTS,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT
};

/* A set of controls, one bit each. */
typedef uint64_t control_set;

#define CONTROLS_OF_SEATS ((UINT64_C(1) << CONTROL_COIN1) - 1)
#define CONTROLS_OF_COINS (((UINT64_C(1) << COIN_SLOTS) - 1) << CONTROL_COIN1)
#define CONTROLS_OF_CREDIT (CONTROLS_OF_COINS | UINT64_C(1) << CONTROL_SERVICE)

/* One thing on a device that can be pressed: a key, or one direction of an axis. */
struct source {
    enum event_type type;
    int code;
    int sign; /* -1 or 1 for an axis, 0 for a key */
};

/* A source, and the device that it is on. */
struct physical_input {
    struct device_address device;
    struct source source;
};

struct finger {
    bool down;      /* on the glass, or was at some time since the last tick */
    bool began;     /* it came down since the last tick */
    struct vec at;  /* in canvas units */
    struct vec raw; /* 0 to 1 across the sensor, before calibration and rotation */
    struct device_model touchscreen;
};

/* What the devices did, whether or not it means anything yet. */
struct raw_input {
    bool pressed; /* `physical` was pressed, pushed or turned since the last tick */
    struct physical_input physical;
    char port[DEVICE_PORT_BYTES]; /* where its device is now; `physical` has where it was taught */
    int pulses;                   /* how often `pulsed` closed for long enough to be a coin */
    struct physical_input pulsed;
};

/* The controls as one tick sees them. */
struct input {
    control_set held;    /* down now, or pressed and let go since the last tick */
    control_set pressed; /* went down since the last tick; for a credit, gave a pulse */
    int coin_pulses[COIN_SLOTS];
    int drops;               /* how often the kernel discarded events since the last tick */
    struct vec stick[SEATS]; /* all of a seat's directions and axes together, each axis -1 to 1 */
    int spin[SEATS];
    struct finger fingers[FINGERS];
    bool touchscreen;  /* one is plugged in, or a finger has been seen */
    bool start_button; /* a stick, pad or keyboard is plugged in, or a player's control has been
                          used */
    bool any_button;   /* some key or button is down, whether or not it means anything */
    bool stirred; /* someone pressed, let go, turned or touched something since the last tick */
    struct raw_input raw;
};

static inline bool source_same(struct source a, struct source b)
{
    return a.type == b.type && a.code == b.code && a.sign == b.sign;
}

static inline bool physical_input_same(const struct physical_input *a,
                                       const struct physical_input *b)
{
    return source_same(a->source, b->source) && device_same_address(&a->device, &b->device);
}

static inline enum control control_of_seat(int seat, enum key key)
{
    return (enum control)(seat * SEAT_KEYS + (int)key);
}

static inline control_set control_bit(enum control control)
{
    return UINT64_C(1) << control;
}

static inline bool control_in(control_set set, enum control control)
{
    return (set & control_bit(control)) != 0;
}

/* That key of every seat. */
static inline control_set control_any_seat(enum key key)
{
    control_set set = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        set |= control_bit(control_of_seat(seat, key));
    }
    return set;
}

/* Every key of that seat. */
static inline control_set control_all_of_seat(int seat)
{
    return ((UINT64_C(1) << SEAT_KEYS) - 1) << (seat * SEAT_KEYS);
}

static inline bool input_finger_down(const struct input *input)
{
    for (int i = 0; i < FINGERS; i++) {
        if (input->fingers[i].down) {
            return true;
        }
    }
    return false;
}

/* The name in scripts and the status, such as "p1.up". */
const char *control_name(enum control control);

/* CONTROL_COUNT if there is none of that name. */
enum control control_find(const char *name);
