/* One line of a script as plain data. Nothing here runs it or touches a file. */
#pragma once

#include "controls/control.h"
#include "controls/device.h"
#include "core/machine.h"

#define SCRIPT_MOST_MS (INT64_C(90) * 24 * 60 * 60 * 1000)
#define SCRIPT_FINGERS 256
#define SCRIPT_MODES 128

enum verb {
    VERB_NOTHING, /* a blank line, or a comment */
    VERB_WAIT,
    VERB_PRESS,
    VERB_RELEASE,
    VERB_TAP,
    VERB_TOUCH,
    VERB_MONITOR,
    VERB_PLUG,
    VERB_EVENT,
    VERB_UNPLUG,
    VERB_CLOCK,
    VERB_START,
    VERB_BOT,
    VERB_UNTIL,
    VERB_SCREENSHOT,
    VERB_RECORD,
    VERB_STATUS,
    VERB_COUNT
};

struct script_touch {
    int finger;
    enum {
        TOUCH_DOWN,
        TOUCH_MOVE,
        TOUCH_UP
    } action;
    struct vec pixel;
};

struct script_monitor {
    struct mode modes[SCRIPT_MODES];
    int count; /* 0 unplugs it */
};

struct script_start {
    int game, mode, players;
    bool contest; /* then the mode is the contest's */
};

struct script_command {
    enum verb verb;
    const char *name; /* of a file, a device or a screen */
    union {
        int64_t ms;
        int64_t seconds; /* since 1970; 0 makes the time unknown */
        enum control control;
        struct script_touch touch;
        struct script_monitor monitor;
        struct device device;
        struct event event; /* without its time */
        struct script_start start;
        bool on;
    };
};

/* Cuts `line` up, and the command points into it. If the line is bad, says why. */
bool script_parse(char *line, struct script_command *command, char problem[MESSAGE_BYTES]);
