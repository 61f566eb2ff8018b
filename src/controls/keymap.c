#include "controls/keymap.h"

#include <linux/input-event-codes.h>

#include "controls/device_class.h"

#define X_ARCADE ((struct device_model){0xaa55, 0x0101})
#define PLAYER_1(key) ((enum control)KEY_OF_##key)

struct row {
    int code;
    enum control control;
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

static const struct row wasd_keys[] = {{KEY_W, PLAYER_1(UP)},
                                       {KEY_S, PLAYER_1(DOWN)},
                                       {KEY_A, PLAYER_1(LEFT)},
                                       {KEY_D, PLAYER_1(RIGHT)}};

/* Its coins are the buttons on its sides. 5, 6 and E are spare buttons under the players' hands. */
static const struct row x_arcade_keys[] = {
    {KEY_KP8, PLAYER_1(UP)},    {KEY_KP2, PLAYER_1(DOWN)}, {KEY_KP4, PLAYER_1(LEFT)},
    {KEY_KP6, PLAYER_1(RIGHT)}, {KEY_3, CONTROL_COIN1},    {KEY_4, CONTROL_COIN1 + 1},
    {KEY_5, CONTROL_NONE},      {KEY_6, CONTROL_NONE},     {KEY_E, CONTROL_NONE},
};

static const struct row picade_keys[] = {{KEY_I, CONTROL_COIN1}, {KEY_O, PLAYER_1(START)}};

static enum control look_up(const struct row rows[], int count, int code, enum control otherwise)
{
    for (int i = 0; i < count; i++) {
        if (rows[i].code == code) {
            return rows[i].control;
        }
    }
    return otherwise;
}

#define LOOK_UP(rows, code, otherwise) look_up(rows, COUNT_OF(rows), code, otherwise)

static enum control mame_control(int code)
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

static bool is_x_arcade(const struct device *device)
{
    return device_same_model(device->address.model, X_ARCADE);
}

/* Its HAT declares only the keys that it has. */
static bool is_picade(const struct device *device)
{
    return device->keys[KEY_UP] && device->keys[KEY_I] && device->keys[KEY_O] &&
           !device->keys[KEY_1];
}

enum control keymap_control(const struct device *device, int code)
{
    enum control usual = mame_control(code);
    if (is_x_arcade(device)) {
        return LOOK_UP(x_arcade_keys, code, usual);
    }
    return is_picade(device) ? LOOK_UP(picade_keys, code, usual) : usual;
}

enum control keymap_wasd(const struct device *device, int code)
{
    bool wired =
        device_is_ipac(device->address.model) || device_is_gpio(device) || is_x_arcade(device);
    return wired ? CONTROL_NONE : LOOK_UP(wasd_keys, code, CONTROL_NONE);
}
