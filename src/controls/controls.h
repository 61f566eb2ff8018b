/* Turns what input devices send into the cabinet's controls. */
#pragma once

#include "controls/context.h"

struct controls;

/* NULL if there is no memory. */
struct controls *controls_create(void);
void controls_destroy(struct controls *controls);

/*
 * A device comes, sends and goes under an id of the caller's choice. Plugging fails if the id is
 * in use or too long, or with CONTROLS_DEVICES plugged in; the others fail for an unknown id.
 * A device with no port comes after those that have one. An event with a code out of range is
 * ignored.
 */
bool controls_plug(struct controls *controls, const char *id, const struct device *device);
bool controls_has(struct controls *controls, const char *id);
bool controls_event(struct controls *controls, const char *id, struct event event);
bool controls_unplug(struct controls *controls, const char *id);

/* Presses or releases a control directly, as a script does. */
void controls_set(struct controls *controls, enum control control, bool down, int64_t now_ns);

/* It is empty at first, and applies to the devices that are plugged in from then on. */
struct pad_database *controls_pad_database(struct controls *controls);

/* For a desktop window: devices plugged in from now on are the cabinet's own switches. */
void controls_trust_all_devices(struct controls *controls);

/* Adds to the next tick's coin pulses, or to its count of times that events were lost. */
void controls_add_coins(struct controls *controls, int slot, int pulses);
void controls_add_drops(struct controls *controls, int drops);

/* Puts down, moves or lifts a finger directly, at a point in pixels of the screen's mode. */
void controls_touch(struct controls *controls, int finger, bool down, struct vec pixel);

/* The input for one tick: all that has happened since the last call. */
struct input controls_sample(struct controls *controls, const struct controls_context *context,
                             int64_t now_ns);

/* The index-th device that is plugged in; NULL past the last. */
const struct device *controls_device(const struct controls *controls, int index);

/* What that device is to the cabinet, in capitals: "PLAYER 2", "KEYS", "TOUCH", "NOT USED". */
const char *controls_device_role(const struct controls *controls, int index);

/* What a physical input of a device that is plugged in would do; CONTROL_NONE if nothing. */
enum control controls_lookup(const struct controls *controls,
                             const struct controls_context *context,
                             const struct physical_input *physical);

/* Why coins may be lost or faked now, in words that players may read; NULL if all is well. */
const char *controls_coin_problem(const struct controls *controls,
                                  const struct controls_context *context);

enum coin_state {
    COINS_READY,
    COINS_UNTAUGHT, /* no input gives credit */
    COINS_ABSENT    /* the device that coins were taught on is not there */
};

/* Whether a coin that is let in now would be counted. */
enum coin_state controls_coin_state(const struct controls *controls,
                                    const struct controls_context *context);
