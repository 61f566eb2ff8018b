#include "controls/fingers.h"

void fingers_touch(struct fingers *fingers, int finger, bool down, struct vec pixel)
{
    int index = wrap_int(finger, FINGERS);
    touch_set(&fingers->direct[index], down);
    if (down) {
        fingers->direct_pixels[index] = pixel;
    }
}

/* The first index of that owner, searching from `start`; -1 if it has none. */
static int index_of(const struct fingers *fingers, const struct touch *owner, int start)
{
    for (int i = 0; i < FINGERS; i++) {
        int index = (start + i) % FINGERS;
        if (fingers->owners[index] == owner) {
            return index;
        }
    }
    return -1;
}

static void add(struct fingers *fingers, struct touch *touch, int slot, struct finger finger,
                struct input *input)
{
    int index = index_of(fingers, touch, slot);
    if (index < 0) {
        index = index_of(fingers, NULL, slot);
    }
    if (index >= 0) {
        finger.down = true;
        finger.began = touch->began;
        input->fingers[index] = finger;
        input->stirred |= touch->began || !touch->down;
        fingers->owners[index] = touch;
    }
    touch->began = false;
    touch->seen = touch->down;
}

void fingers_add_touchscreen(struct fingers *fingers, struct touchscreen *touchscreen,
                             struct device_model model, const struct controls_context *context,
                             struct input *input)
{
    struct calibration calibration = control_setup_calibration(context->setup, model);
    for (int slot = 0; slot < FINGERS; slot++) {
        struct touch *touch = &touchscreen->touches[slot];
        if (touch->seen) {
            struct finger finger = {
                .at = calibration_to_canvas(&calibration, context->viewport, touch->raw),
                .raw = touch->raw,
                .touchscreen = model};
            add(fingers, touch, slot, finger, input);
        }
    }
}

static void add_direct(struct fingers *fingers, int slot, const struct viewport *viewport,
                       struct input *input)
{
    struct vec pixel = fingers->direct_pixels[slot];
    struct vec size = vec((float)viewport->width, (float)viewport->height);
    struct finger finger = {.at = viewport_to_canvas(viewport, pixel),
                            .raw = vec(pixel.x / size.x, pixel.y / size.y)};
    add(fingers, &fingers->direct[slot], slot, finger, input);
    fingers->seen = true;
}

void fingers_finish(struct fingers *fingers, const struct controls_context *context,
                    struct input *input)
{
    for (int slot = 0; slot < FINGERS; slot++) {
        if (fingers->direct[slot].seen) {
            add_direct(fingers, slot, context->viewport, input);
        }
    }
    for (int index = 0; index < FINGERS; index++) {
        if (!input->fingers[index].down) {
            fingers->owners[index] = NULL;
        }
    }
    input->touchscreen |= fingers->seen;
}
