#include "window/sdl_input.h"

#include <linux/input-event-codes.h>

#define KEYBOARD_ID "keyboard"

/* By the key's position and not its letter, as on a cabinet. */
#define SAME(key) [SDL_SCANCODE_##key] = KEY_##key
#define AS(scancode, key) [SDL_SCANCODE_##scancode] = KEY_##key

/* clang-format off */
static const uint16_t KEYS[SDL_NUM_SCANCODES] = {
    SAME(A), SAME(B), SAME(C), SAME(D), SAME(E), SAME(F), SAME(G), SAME(H), SAME(I), SAME(J),
    SAME(K), SAME(L), SAME(M), SAME(N), SAME(O), SAME(P), SAME(Q), SAME(R), SAME(S), SAME(T),
    SAME(U), SAME(V), SAME(W), SAME(X), SAME(Y), SAME(Z),
    SAME(0), SAME(1), SAME(2), SAME(3), SAME(4), SAME(5), SAME(6), SAME(7), SAME(8), SAME(9),
    SAME(UP), SAME(DOWN), SAME(LEFT), SAME(RIGHT), SAME(SPACE), SAME(F2), SAME(F7), SAME(F8),
    AS(LCTRL, LEFTCTRL), AS(LALT, LEFTALT), AS(LSHIFT, LEFTSHIFT), AS(RETURN, ENTER),
    AS(RCTRL, RIGHTCTRL), AS(RALT, RIGHTALT), AS(RSHIFT, RIGHTSHIFT), AS(KP_ENTER, KPENTER),
    AS(KP_0, KP0), AS(KP_1, KP1), AS(KP_2, KP2), AS(KP_3, KP3), AS(KP_4, KP4), AS(KP_5, KP5),
    AS(KP_6, KP6), AS(KP_7, KP7), AS(KP_8, KP8), AS(KP_9, KP9), AS(KP_PERIOD, KPDOT),
};
/* clang-format on */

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

void sdl_input_plug_keyboard(struct controls *controls)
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
static void touch(struct controls *controls, const struct sdl_video *video, bool down, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(video->window, &width, &height);
    controls_touch(controls, 0, down,
                   vec((float)(x * video->mode.width) / (float)width,
                       (float)(y * video->mode.height) / (float)height));
}

void sdl_input_event(struct controls *controls, const struct sdl_video *video,
                     const SDL_Event *event, int64_t now_ns)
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
            touch(controls, video, event->button.state, event->button.x, event->button.y);
        }
        break;
    case SDL_MOUSEMOTION:
        if (event->motion.state & SDL_BUTTON_LMASK) {
            touch(controls, video, true, event->motion.x, event->motion.y);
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
