#include "controls/pad_database.h"

#include <linux/input-event-codes.h>

#define HAT_UP 1
#define HAT_DOWN 4
#define HAT_LEFT 8
#define NO_CODE (-1)

/* SDL counts the keys from BTN_JOYSTICK up, and then those below. */
static int button_code(const struct device *device, int index)
{
    for (int i = 0; i < DEVICE_KEYS; i++) {
        int code = (BTN_JOYSTICK + i) % DEVICE_KEYS;
        if (device->keys[code] && index-- == 0) {
            return code;
        }
    }
    return NO_CODE;
}

static int axis_code(const struct device *device, int index)
{
    for (int code = 0; code < DEVICE_AXES; code++) {
        if (device->axes[code].present && (code < ABS_HAT0X || code > ABS_HAT3Y) && index-- == 0) {
            return code;
        }
    }
    return NO_CODE;
}

static int hat_code(const struct device *device, int index, bool vertical)
{
    for (int code = ABS_HAT0X; code < ABS_HAT3Y; code += 2) {
        if ((device->axes[code].present || device->axes[code + 1].present) && index-- == 0) {
            return code + vertical;
        }
    }
    return NO_CODE;
}

static struct source source_of(const struct device *device, struct pad_input input)
{
    if (input.type == 'b') {
        return (struct source){EVENT_KEY, button_code(device, input.index), 0};
    }
    if (input.type == 'a') {
        return (struct source){EVENT_ABS, axis_code(device, input.index), input.direction};
    }
    return (struct source){EVENT_ABS,
                           hat_code(device, input.index, input.direction & (HAT_UP | HAT_DOWN)),
                           input.direction & (HAT_UP | HAT_LEFT) ? -1 : 1};
}

/*
 * 0 if the entry is not for this device. Drivers that name their buttons change the version, and
 * the numbering with it, so for those pads only the same version will do.
 */
static int fit(const struct pad_entry *entry, const struct device *device)
{
    bool names_buttons = device->keys[BTN_SOUTH] && !device->keys[BTN_C];
    bool has_model = entry->model.vendor || entry->model.product;
    bool same_version = entry->version == device->version;
    if (!has_model || !device_same_model(entry->model, device->address.model) ||
        (names_buttons && !same_version && entry->version && device->version)) {
        return 0;
    }
    return 1 + entry->usb + 2 * same_version;
}

/* Of equally good entries the last holds, so that one added at the end of the file counts. */
static const struct pad_entry *find(const struct pad_database *database,
                                    const struct device *device)
{
    const struct pad_entry *found = NULL;
    for (int i = 0; i < database->count; i++) {
        if (fit(&database->entries[i], device) >= (found ? fit(found, device) : 1)) {
            found = &database->entries[i];
        }
    }
    return found;
}

bool pad_database_map(const struct pad_database *database, const struct device *device,
                      struct stick_map *map)
{
    const struct pad_entry *entry =
        device_has_stick_buttons(device) ? find(database, device) : NULL;
    if (!entry) {
        return false;
    }
    for (int i = 0; i < entry->count; i++) {
        stick_map_add(map, source_of(device, entry->inputs[i]), entry->inputs[i].role, 0);
    }
    if (!entry->has_stick) {
        stick_map_add_axes(map, ABS_X, 0);
    }
    if (!entry->has_dpad) {
        stick_map_add_axes(map, ABS_HAT0X, 0);
    }
    return true;
}
