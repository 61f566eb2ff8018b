/* What the display is given by whoever drives it. */
#pragma once

#include "core/machine.h"
#include "draw/frame.h"
#include "records/settings.h"
#include "screen/choice.h"
#include "screen/pacer.h"

#define DISPLAY_NO_SCREEN "no screen is connected"

struct display_client {
    const char *devices;     /* the folder that holds dri/card*, fb* and tty */
    const char *run_dir;     /* a folder that outlasts a crash but not a reboot; or NULL */
    struct machine *machine; /* the display keeps its own part and its problems up to date */
    struct pacer *pacer;     /* is told of modes and flips */
    int64_t (*now_ns)(void);
    const struct sprite_sheet *(*sheet)(int index); /* all the art; NULL past the last */
    struct frame (*draw)(void *context);            /* the present frame, in the machine's mode */
    void *context;
};

struct display_settings {
    struct mode_request request;
    int renderer; /* as the setting's */
    bool halved;  /* draw at half the resolution, if the card can scale it up */
    bool asleep;
};
