#include "controls/stick_map.h"

#include <linux/input-event-codes.h>

#define ZERO_DELAY ((struct device_model){0x0079, 0x0006})

/* A twin encoder with this many buttons has half of them for each player. */
#define TWIN_BUTTONS 20

struct button {
    int offset, role;
};

static const struct button encoder_buttons[] = {
    {0, KEY_OF_A}, {1, KEY_OF_B}, {8, ROLE_COIN}, {9, KEY_OF_START}};

static const struct button named_buttons[] = {{BTN_SOUTH, KEY_OF_A},
                                              {BTN_EAST, KEY_OF_B},
                                              {BTN_SELECT, ROLE_COIN},
                                              {BTN_START, KEY_OF_START}};

/* Makers number the face buttons in several orders, so all four are used. */
static const struct button joystick_faces[] = {
    {0, KEY_OF_A}, {1, KEY_OF_B}, {2, KEY_OF_A}, {3, KEY_OF_B}};

/* The second is nearly always the bottom one, and the first or the third is to its right. */
static const struct button gamepad_faces[] = {
    {0, KEY_OF_B}, {1, KEY_OF_A}, {2, KEY_OF_B}, {3, KEY_OF_A}};

static const struct button dpad_buttons[] = {{BTN_DPAD_UP, KEY_OF_UP},
                                             {BTN_DPAD_DOWN, KEY_OF_DOWN},
                                             {BTN_DPAD_LEFT, KEY_OF_LEFT},
                                             {BTN_DPAD_RIGHT, KEY_OF_RIGHT}};

/* Some drivers send a pad's directions as one of these sets. */
static const struct button other_dpad_buttons[] = {
    {KEY_UP, KEY_OF_UP},
    {KEY_DOWN, KEY_OF_DOWN},
    {KEY_LEFT, KEY_OF_LEFT},
    {KEY_RIGHT, KEY_OF_RIGHT},
    {BTN_TRIGGER_HAPPY1, KEY_OF_LEFT},
    {BTN_TRIGGER_HAPPY2, KEY_OF_RIGHT},
    {BTN_TRIGGER_HAPPY3, KEY_OF_UP},
    {BTN_TRIGGER_HAPPY4, KEY_OF_DOWN},
};

void stick_map_add(struct stick_map *map, struct source source, int role, int player)
{
    if (map->count < STICK_MAP_INPUTS) {
        map->inputs[map->count].source = source;
        map->inputs[map->count].role = role;
        map->inputs[map->count++].player = player;
    }
}

void stick_map_add_axes(struct stick_map *map, int x_code, int player)
{
    stick_map_add(map, (struct source){EVENT_ABS, x_code, -1}, KEY_OF_LEFT, player);
    stick_map_add(map, (struct source){EVENT_ABS, x_code, 1}, KEY_OF_RIGHT, player);
    stick_map_add(map, (struct source){EVENT_ABS, x_code + 1, -1}, KEY_OF_UP, player);
    stick_map_add(map, (struct source){EVENT_ABS, x_code + 1, 1}, KEY_OF_DOWN, player);
}

static void add_key(struct stick_map *map, int code, int role, int player)
{
    stick_map_add(map, (struct source){EVENT_KEY, code, 0}, role, player);
}

static void add_buttons(struct stick_map *map, int first, const struct button buttons[], int count)
{
    for (int i = 0; i < count; i++) {
        add_key(map, first + buttons[i].offset, buttons[i].role, 0);
    }
}

#define ADD_BUTTONS(map, first, buttons) add_buttons(map, first, buttons, COUNT_OF(buttons))

/*
 * The generic HID driver numbers buttons from `first` and cannot say which is Start. On real pads
 * it is the 10th or the 12th; of eight, one of the last two; of fewer than ten otherwise, the last.
 */
static void add_numbered(struct stick_map *map, int first, int count)
{
    if (count >= 10) {
        add_key(map, first + 8, ROLE_COIN, 0);
        add_key(map, first + 9, KEY_OF_START, 0);
        add_key(map, first + 11, KEY_OF_START, 0);
    } else if (count > 2) {
        add_key(map, first + count - 1, KEY_OF_START, 0);
    }
    if (count == 8) {
        add_key(map, first + 6, KEY_OF_START, 0);
    }
}

static int run_length(const struct device *device, int first)
{
    int count = 0;
    while (first + count < DEVICE_KEYS && device->keys[first + count]) {
        count++;
    }
    return count;
}

static void add_pad(struct stick_map *map, const struct device *device)
{
    int count = run_length(device, BTN_GAMEPAD);
    if (count >= 10 || (count > 2 && !device->keys[BTN_START])) {
        add_numbered(map, BTN_GAMEPAD, count);
        ADD_BUTTONS(map, BTN_GAMEPAD, gamepad_faces);
    }
    ADD_BUTTONS(map, 0, named_buttons);
    ADD_BUTTONS(map, 0, other_dpad_buttons);
}

/* A Zero Delay board's layout is known, which leaves its other inputs free for the coin door. */
static void add_encoder(struct stick_map *map, const struct device *device)
{
    if (!device_same_model(device->address.model, ZERO_DELAY)) {
        add_numbered(map, BTN_JOYSTICK, run_length(device, BTN_JOYSTICK));
        ADD_BUTTONS(map, BTN_JOYSTICK, joystick_faces);
    }
    ADD_BUTTONS(map, BTN_JOYSTICK, encoder_buttons);
}

static void add_twin(struct stick_map *map, const struct device *device)
{
    int codes[DEVICE_KEYS];
    int count = 0;
    for (int code = BTN_JOYSTICK; code < DEVICE_KEYS; code++) {
        codes[count] = code;
        count += device->keys[code];
    }
    stick_map_add_axes(map, ABS_Z, 1);
    if (count < TWIN_BUTTONS) {
        ADD_BUTTONS(map, BTN_JOYSTICK, encoder_buttons);
        return;
    }
    for (int player = 0; player < 2; player++) {
        for (int i = 0; i < COUNT_OF(encoder_buttons); i++) {
            int rank = player * ((count + 1) / 2) + encoder_buttons[i].offset;
            add_key(map, codes[rank], encoder_buttons[i].role, player);
        }
    }
}

void stick_map_guess(struct stick_map *map, const struct device *device, enum device_class class)
{
    stick_map_add_axes(map, ABS_X, 0);
    stick_map_add_axes(map, ABS_HAT0X, 0);
    ADD_BUTTONS(map, 0, dpad_buttons);
    if (class == DEVICE_TWIN) {
        add_twin(map, device);
    } else if (class == DEVICE_PAD) {
        add_pad(map, device);
    } else {
        add_encoder(map, device);
    }
}

enum control stick_map_control(const struct stick_map *map, int seat, struct source source)
{
    for (int i = 0; i < map->count; i++) {
        int role = map->inputs[i].role;
        int player = seat + map->inputs[i].player;
        if (source_same(map->inputs[i].source, source) && player < SEATS) {
            return role == ROLE_COIN ? (enum control)(CONTROL_COIN1 + player)
                                     : control_of_seat(player, role);
        }
    }
    return CONTROL_NONE;
}
