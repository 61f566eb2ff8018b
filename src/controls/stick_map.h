/* What the buttons and axes of a stick or a pad mean when nothing has been taught. */
#pragma once

#include "controls/control.h"
#include "controls/device_class.h"

/* An input's role for its player is one of enum key, or this. */
#define ROLE_COIN SEAT_KEYS

#define STICK_MAP_INPUTS 40

struct stick_map {
    int count;
    struct {
        struct source source;
        int role;
        int player; /* 1 for the second of a twin encoder, else 0 */
    } inputs[STICK_MAP_INPUTS];
};

/* Where an input is added twice, the first role holds. */
void stick_map_add(struct stick_map *map, struct source source, int role, int player);

/* That axis as left and right, and the next as up and down. */
void stick_map_add_axes(struct stick_map *map, int x_code, int player);

/* Adds all that the device's shape suggests. */
void stick_map_guess(struct stick_map *map, const struct device *device, enum device_class class);

/* For a device whose first player has `seat`. CONTROL_NONE if the input does nothing. */
enum control stick_map_control(const struct stick_map *map, int seat, struct source source);
