#include "window/desk.h"

#include <linux/input-event-codes.h>

#define KEYBOARD_ID "keyboard"

/* By the key's place and not its letter, as on a cabinet. */
static const uint16_t KEYS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_A] = KEY_A,
    [SDL_SCANCODE_B] = KEY_B,
    [SDL_SCANCODE_C] = KEY_C,
    [SDL_SCANCODE_D] = KEY_D,
    [SDL_SCANCODE_E] = KEY_E,
    [SDL_SCANCODE_F] = KEY_F,
    [SDL_SCANCODE_G] = KEY_G,
    [SDL_SCANCODE_H] = KEY_H,
    [SDL_SCANCODE_I] = KEY_I,
    [SDL_SCANCODE_J] = KEY_J,
    [SDL_SCANCODE_K] = KEY_K,
    [SDL_SCANCODE_L] = KEY_L,
    [SDL_SCANCODE_M] = KEY_M,
    [SDL_SCANCODE_N] = KEY_N,
    [SDL_SCANCODE_O] = KEY_O,
    [SDL_SCANCODE_P] = KEY_P,
    [SDL_SCANCODE_Q] = KEY_Q,
    [SDL_SCANCODE_R] = KEY_R,
    [SDL_SCANCODE_S] = KEY_S,
    [SDL_SCANCODE_T] = KEY_T,
    [SDL_SCANCODE_U] = KEY_U,
    [SDL_SCANCODE_V] = KEY_V,
    [SDL_SCANCODE_W] = KEY_W,
    [SDL_SCANCODE_X] = KEY_X,
    [SDL_SCANCODE_Y] = KEY_Y,
    [SDL_SCANCODE_Z] = KEY_Z,
    [SDL_SCANCODE_1] = KEY_1,
    [SDL_SCANCODE_2] = KEY_2,
    [SDL_SCANCODE_3] = KEY_3,
    [SDL_SCANCODE_4] = KEY_4,
    [SDL_SCANCODE_5] = KEY_5,
    [SDL_SCANCODE_6] = KEY_6,
    [SDL_SCANCODE_7] = KEY_7,
    [SDL_SCANCODE_8] = KEY_8,
    [SDL_SCANCODE_9] = KEY_9,
    [SDL_SCANCODE_0] = KEY_0,
    [SDL_SCANCODE_UP] = KEY_UP,
    [SDL_SCANCODE_DOWN] = KEY_DOWN,
    [SDL_SCANCODE_LEFT] = KEY_LEFT,
    [SDL_SCANCODE_RIGHT] = KEY_RIGHT,
    [SDL_SCANCODE_SPACE] = KEY_SPACE,
    [SDL_SCANCODE_F2] = KEY_F2,
    [SDL_SCANCODE_F7] = KEY_F7,
    [SDL_SCANCODE_F8] = KEY_F8,
    [SDL_SCANCODE_RETURN] = KEY_ENTER,
    [SDL_SCANCODE_LCTRL] = KEY_LEFTCTRL,
    [SDL_SCANCODE_LALT] = KEY_LEFTALT,
    [SDL_SCANCODE_LSHIFT] = KEY_LEFTSHIFT,
    [SDL_SCANCODE_RCTRL] = KEY_RIGHTCTRL,
    [SDL_SCANCODE_RALT] = KEY_RIGHTALT,
    [SDL_SCANCODE_RSHIFT] = KEY_RIGHTSHIFT,
    [SDL_SCANCODE_KP_0] = KEY_KP0,
    [SDL_SCANCODE_KP_1] = KEY_KP1,
    [SDL_SCANCODE_KP_2] = KEY_KP2,
    [SDL_SCANCODE_KP_3] = KEY_KP3,
    [SDL_SCANCODE_KP_4] = KEY_KP4,
    [SDL_SCANCODE_KP_5] = KEY_KP5,
    [SDL_SCANCODE_KP_6] = KEY_KP6,
    [SDL_SCANCODE_KP_7] = KEY_KP7,
    [SDL_SCANCODE_KP_8] = KEY_KP8,
    [SDL_SCANCODE_KP_9] = KEY_KP9,
    [SDL_SCANCODE_KP_PERIOD] = KEY_KPDOT,
    [SDL_SCANCODE_KP_ENTER] = KEY_KPENTER,
};

static const uint16_t PAD_BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = BTN_SOUTH,
    [SDL_CONTROLLER_BUTTON_B] = BTN_EAST,
    [SDL_CONTROLLER_BUTTON_X] = BTN_WEST,
    [SDL_CONTROLLER_BUTTON_Y] = BTN_NORTH,
    [SDL_CONTROLLER_BUTTON_BACK] = BTN_SELECT,
    [SDL_CONTROLLER_BUTTON_START] = BTN_START,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = BTN_DPAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = BTN_DPAD_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = BTN_DPAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = BTN_DPAD_RIGHT,
};

static void declare_keys(struct device *device, const uint16_t codes[], int count)
{
    for (int i = 0; i < count; i++) {
        device->keys[codes[i]] = codes[i] != KEY_RESERVED;
    }
}

static void send_key(struct controls *controls, const char *id, int code, bool down, int64_t now_ns)
{
    if (code != KEY_RESERVED) {
        controls_event(controls, id, (struct event){EVENT_KEY, code, down, now_ns});
    }
}

void desk_plug_keyboard(struct controls *controls)
{
    struct device keyboard = {.name = "Keyboard", .address.port = KEYBOARD_ID};
    declare_keys(&keyboard, KEYS, COUNT_OF(KEYS));
    controls_trust_all_devices(controls);
    controls_plug(controls, KEYBOARD_ID, &keyboard);
}

struct pad_id {
    char text[CONTROLS_ID_BYTES];
};

static struct pad_id pad_id(SDL_JoystickID instance)
{
    struct pad_id id;
    snprintf(id.text, sizeof id.text, "pad%d", instance);
    return id;
}

/* SDL has already given every pad one layout, so its make is left out. */
static void plug_pad(struct controls *controls, int index)
{
    SDL_GameController *pad = SDL_GameControllerOpen(index);
    if (!pad) {
        return;
    }
    struct device device = {.name = "Pad"};
    snprintf(device.address.port, sizeof device.address.port, "pad%d",
             SDL_GameControllerGetPlayerIndex(pad));
    declare_keys(&device, PAD_BUTTONS, COUNT_OF(PAD_BUTTONS));
    device.axes[ABS_X] = device.axes[ABS_Y] =
        (struct device_axis){true, SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX, 0};
    controls_plug(controls, pad_id(SDL_JoystickGetDeviceInstanceID(index)).text, &device);
}

static void unplug_pad(struct controls *controls, SDL_JoystickID instance)
{
    controls_unplug(controls, pad_id(instance).text);
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
}

static void move_stick(struct controls *controls, SDL_ControllerAxisEvent moved, int64_t now_ns)
{
    if (moved.axis == SDL_CONTROLLER_AXIS_LEFTX || moved.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        int code = moved.axis == SDL_CONTROLLER_AXIS_LEFTX ? ABS_X : ABS_Y;
        controls_event(controls, pad_id(moved.which).text,
                       (struct event){EVENT_ABS, code, moved.value, now_ns});
    }
}

/* A dense screen has more pixels than the points that the mouse moves in. */
static void touch(struct controls *controls, const struct pane *pane, bool down, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(pane->window, &width, &height);
    controls_touch(controls, 0, down,
                   vec((float)(x * pane->mode.width) / (float)width,
                       (float)(y * pane->mode.height) / (float)height));
}

void desk_event(struct controls *controls, const struct pane *pane, const SDL_Event *event,
                int64_t now_ns)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat) {
            send_key(controls, KEYBOARD_ID, KEYS[event->key.keysym.scancode], event->key.state,
                     now_ns);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            touch(controls, pane, event->button.state, event->button.x, event->button.y);
        }
        break;
    case SDL_MOUSEMOTION:
        if (event->motion.state & SDL_BUTTON_LMASK) {
            touch(controls, pane, true, event->motion.x, event->motion.y);
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_pad(controls, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug_pad(controls, event->cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < COUNT_OF(PAD_BUTTONS)) {
            send_key(controls, pad_id(event->cbutton.which).text,
                     PAD_BUTTONS[event->cbutton.button], event->cbutton.state, now_ns);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_stick(controls, event->caxis, now_ns);
        break;
    default:
        break;
    }
}
