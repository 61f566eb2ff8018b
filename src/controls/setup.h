/* What the operator has taught the cabinet about its controls: plain data, kept in the records. */
#pragma once

#include "controls/calibration.h"
#include "controls/control.h"

#define SETUP_BINDINGS 96
#define SETUP_TOUCHSCREENS 4
#define SETUP_ENTRY_BYTES 160

/* A relative axis that is bound to a seat's right is that seat's spinner, turning clockwise. */
struct binding {
    struct physical_input physical;
    enum control control; /* CONTROL_NONE makes the physical input do nothing */
};

struct touch_setup {
    struct device_model model;
    struct calibration calibration;
};

/* A zeroed one means that nothing has been taught. */
struct control_setup {
    int binding_count;
    struct binding bindings[SETUP_BINDINGS];
    int touchscreen_count;
    struct touch_setup touchscreens[SETUP_TOUCHSCREENS];
};

/* Replaces any binding of that input. In a full set-up, the oldest player's binding makes room. */
void control_setup_bind(struct control_setup *setup, const struct physical_input *physical,
                        enum control control);

/* Forgets every binding that presses one of these controls. A spinner presses none. */
void control_setup_forget(struct control_setup *setup, control_set controls);
void control_setup_forget_spinners(struct control_setup *setup);

/* NULL if that physical input has not been taught. */
const struct binding *control_setup_find(const struct control_setup *setup,
                                         const struct physical_input *physical);

/* The controls that have been taught on that device, or on any if `device` is NULL. */
control_set control_setup_taught(const struct control_setup *setup,
                                 const struct device_address *device);

void control_setup_calibrate(struct control_setup *setup, struct device_model model,
                             struct calibration calibration);

/* The touchscreen's calibration, or the one that changes nothing. */
struct calibration control_setup_calibration(const struct control_setup *setup,
                                             struct device_model model);

/*
 * The stored form is a list of lines, which every later release must still read:
 *
 *     bind 0079:0006 1.2/0 abs 0 1 p1.up       model, port, type, code, sign, control
 *     touch 0eef:0001 1000000 0 0 0 1000000 0  model, the calibration's terms
 *
 * control_setup_entry writes the index-th, and is false past the last. Reading them in order into
 * a zeroed set-up gives the same one back. A line that is not understood changes nothing.
 */
bool control_setup_entry(const struct control_setup *setup, int index,
                         char text[SETUP_ENTRY_BYTES]);
bool control_setup_read_entry(struct control_setup *setup, const char *text);
