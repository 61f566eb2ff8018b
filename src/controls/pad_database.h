/* An owner's mappings for pads, in the format of SDL's gamecontrollerdb.txt. */
#pragma once

#include "controls/stick_map.h"

#define PAD_DATABASE_ENTRIES 4096
#define PAD_ENTRY_INPUTS 16

/* SDL counts a device's buttons, axes and hats from 0, whatever their codes. */
struct pad_input {
    char type; /* 'b', 'a' or 'h' */
    uint8_t index;
    int8_t direction; /* an axis's sign, or a hat's bit */
    uint8_t role;
};

struct pad_entry {
    struct device_model model;
    uint16_t version;
    bool usb;
    bool has_stick, has_dpad;
    uint8_t count;
    struct pad_input inputs[PAD_ENTRY_INPUTS];
};

struct pad_database {
    int count;
    struct pad_entry entries[PAD_DATABASE_ENTRIES];
};

/*
 * Adds the entry on one line, which it cuts up. Comments and other systems' entries are skipped.
 * Returns what is wrong with the line, or NULL.
 */
const char *pad_database_add(struct pad_database *database, char *line);

/* Fills an empty map from the device's entry. False, with the map still empty, if it has none. */
bool pad_database_map(const struct pad_database *database, const struct device *device,
                      struct stick_map *map);
