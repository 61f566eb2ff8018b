#include "controls/keymap.h"

#include <linux/input-event-codes.h>

/* A stick's roles are a seat's keys, and then these. */
#define ROLE_COIN SEAT_KEYS
#define ROLE_NONE (-1)

/* A twin encoder with this many buttons has half of them for each player. */
#define TWIN_BUTTONS 20

struct row {
    int code, role;
};

/* Up, down, left, right, a, b, start; then the other keys that do the same. */
static const int seat_keys[SEATS][2][SEAT_KEYS] = {
    {{KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_LEFTCTRL, KEY_LEFTALT, KEY_1},
     {[KEY_OF_A] = KEY_SPACE, [KEY_OF_START] = KEY_ENTER}},
    {{KEY_R, KEY_F, KEY_D, KEY_G, KEY_A, KEY_S, KEY_2}},
    {{KEY_I, KEY_K, KEY_J, KEY_L, KEY_RIGHTCTRL, KEY_RIGHTSHIFT, KEY_3}},
    {{KEY_KP8, KEY_KP2, KEY_KP4, KEY_KP6, KEY_KP0, KEY_KPDOT, KEY_4},
     {KEY_Y, KEY_N, KEY_V, KEY_U, KEY_B, KEY_E}},
};

static const struct row cabinet_keys[] = {
    {KEY_5, CONTROL_COIN1},         {KEY_6, CONTROL_COIN1 + 1}, {KEY_7, CONTROL_COIN1 + 2},
    {KEY_8, CONTROL_COIN1 + 3},     {KEY_9, CONTROL_SERVICE},   {KEY_F2, CONTROL_TEST},
    {KEY_T, CONTROL_TILT},          {KEY_P, CONTROL_PAUSE},     {KEY_F7, CONTROL_MUTE_MUSIC},
    {KEY_F8, CONTROL_MUTE_EFFECTS},
};

static const struct row wasd_keys[] = {
    {KEY_W, KEY_OF_UP}, {KEY_S, KEY_OF_DOWN}, {KEY_A, KEY_OF_LEFT}, {KEY_D, KEY_OF_RIGHT}};

/* By the button's number, from 0. */
static const struct row encoder_buttons[] = {
    {0, KEY_OF_A}, {1, KEY_OF_B}, {8, ROLE_COIN}, {9, KEY_OF_START}};

static const struct row pad_buttons[] = {
    {BTN_SOUTH, KEY_OF_A},
    {BTN_EAST, KEY_OF_B},
    {BTN_SELECT, ROLE_COIN},
    {BTN_START, KEY_OF_START},
    /* Some drivers send a pad's directions as one of these sets. */
    {KEY_UP, KEY_OF_UP},
    {KEY_DOWN, KEY_OF_DOWN},
    {KEY_LEFT, KEY_OF_LEFT},
    {KEY_RIGHT, KEY_OF_RIGHT},
    {BTN_TRIGGER_HAPPY1, KEY_OF_LEFT},
    {BTN_TRIGGER_HAPPY2, KEY_OF_RIGHT},
    {BTN_TRIGGER_HAPPY3, KEY_OF_UP},
    {BTN_TRIGGER_HAPPY4, KEY_OF_DOWN},
};

static const struct row direction_buttons[] = {
    {BTN_DPAD_UP, KEY_OF_UP},
    {BTN_DPAD_DOWN, KEY_OF_DOWN},
    {BTN_DPAD_LEFT, KEY_OF_LEFT},
    {BTN_DPAD_RIGHT, KEY_OF_RIGHT},
};

static int look_up(const struct row rows[], int count, int code, int otherwise)
{
    for (int i = 0; i < count; i++) {
        if (rows[i].code == code) {
            return rows[i].role;
        }
    }
    return otherwise;
}

#define LOOK_UP(rows, code, otherwise) look_up(rows, COUNT_OF(rows), code, otherwise)

static enum control control_of_role(int seat, int role)
{
    if (role == ROLE_NONE || seat >= SEATS) {
        return CONTROL_NONE;
    }
    return role == ROLE_COIN ? (enum control)(CONTROL_COIN1 + seat) : control_of_seat(seat, role);
}

enum control keymap_keyboard(int code)
{
    for (int seat = 0; seat < SEATS && code != KEY_RESERVED; seat++) {
        for (int key = 0; key < SEAT_KEYS; key++) {
            if (seat_keys[seat][0][key] == code || seat_keys[seat][1][key] == code) {
                return control_of_seat(seat, key);
            }
        }
    }
    return LOOK_UP(cabinet_keys, code, CONTROL_NONE);
}

enum control keymap_wasd(int code)
{
    return control_of_role(0, LOOK_UP(wasd_keys, code, ROLE_NONE));
}

static int role_of_axis(int code, int sign)
{
    if (code == ABS_X || code == ABS_HAT0X) {
        return sign < 0 ? KEY_OF_LEFT : KEY_OF_RIGHT;
    }
    if (code == ABS_Y || code == ABS_HAT0Y) {
        return sign < 0 ? KEY_OF_UP : KEY_OF_DOWN;
    }
    return ROLE_NONE;
}

static enum control control_of_axis(enum device_class class, int seat, struct source source)
{
    if (class == DEVICE_TWIN && (source.code == ABS_Z || source.code == ABS_RX)) {
        return control_of_role(seat + 1, role_of_axis(source.code - ABS_Z, source.sign));
    }
    return control_of_role(seat, role_of_axis(source.code, source.sign));
}

static int buttons_below(const struct device *device, int code)
{
    int count = 0;
    for (int below = BTN_JOYSTICK; below < code; below++) {
        count += device->keys[below];
    }
    return count;
}

static enum control control_of_button(const struct device *device, enum device_class class,
                                      int seat, int code)
{
    int buttons = class == DEVICE_TWIN ? buttons_below(device, DEVICE_KEYS) : 0;
    if (buttons >= TWIN_BUTTONS && code >= BTN_JOYSTICK && device->keys[code]) {
        int each = (buttons + 1) / 2;
        int rank = buttons_below(device, code);
        return control_of_role(seat + rank / each,
                               LOOK_UP(encoder_buttons, rank % each, ROLE_NONE));
    }
    int role = class == DEVICE_PAD ? LOOK_UP(pad_buttons, code, ROLE_NONE)
                                   : LOOK_UP(encoder_buttons, code - BTN_JOYSTICK, ROLE_NONE);
    return control_of_role(seat, LOOK_UP(direction_buttons, code, role));
}

enum control keymap_stick(const struct device *device, enum device_class class, int seat,
                          struct source source)
{
    return source.type == EVENT_ABS ? control_of_axis(class, seat, source)
                                    : control_of_button(device, class, seat, source.code);
}
