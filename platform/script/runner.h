/* A cabinet with no devices on a virtual clock, which does what a script's lines say. */
#pragma once

#include "script/monitor.h"
#include "script/screenshot.h"

#define RUNNER_UNUSABLE_DEVICES 256

struct runner {
    struct host host;
    struct monitor monitor;
    struct screenshots screenshots;
    int64_t now_ns;
    bool fingers_down[SCRIPT_FINGERS];
    char unusable[RUNNER_UNUSABLE_DEVICES][CONTROLS_ID_BYTES]; /* ids that the controls never see */
    int unusable_count;
    char problem[MESSAGE_BYTES]; /* why the last command failed */
};

/* Switches on, with a 1920x1080@60 monitor. False after logging why not. */
bool runner_init(struct runner *runner, const struct options *options);
void runner_finish(struct runner *runner);

bool runner_do(struct runner *runner, const struct script_command *command);
