/*
 * Passes devices and their events to the controls. It logs each device as a script's plug line, and
 * with UPRIGHT_TRACE=FILE in the environment writes all that they do to FILE as a script.
 */
#pragma once

#include <stdio.h>

#include "controls/controls.h"

struct feed {
    struct controls *controls;
    int64_t first_event_ns; /* of a key or a stick, until it is taken */
    bool may_quit;          /* it was started by hand */
    bool control_down, alt_down;
    FILE *trace;
    int64_t traced_ms; /* the time that the trace's waits have reached */
};

void feed_init(struct feed *feed, struct controls *controls);
void feed_finish(struct feed *feed);

bool feed_plug(struct feed *feed, const char *id, const struct device *device);
void feed_event(struct feed *feed, const char *id, const struct device *device, struct event event);
void feed_unplug(struct feed *feed, const char *id);
void feed_drops(struct feed *feed, int drops);
