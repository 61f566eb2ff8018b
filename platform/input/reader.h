/*
 * Feeds the controls from every input device, as they come and go. Devices are grabbed, so nothing
 * reaches the console; only the case's power button is left to the system. Started by hand from a
 * terminal, the program gets SIGINT on Ctrl+C or Ctrl+Alt+Backspace, as the terminal now cannot.
 */
#pragma once

#include <systemd/sd-event.h>

#include "controls/controls.h"
#include "core/machine.h"

struct input_reader;

/*
 * Adds its sources to `loop`, and keeps `problem` (the machine's PROBLEM_INPUT line) up to date.
 * Events are timed by CLOCK_MONOTONIC. NULL, with the reason in `problem`, if it cannot start; the
 * other two functions take NULL.
 */
struct input_reader *input_reader_create(sd_event *loop, struct controls *controls,
                                         char problem[MESSAGE_BYTES]);
void input_reader_destroy(struct input_reader *reader);

/*
 * Takes all that the devices have sent up to this moment; call it just before a frame's ticks.
 * Returns the time of the first key or stick event since the last call, or 0 if there was none.
 */
int64_t input_reader_drain(struct input_reader *reader);
