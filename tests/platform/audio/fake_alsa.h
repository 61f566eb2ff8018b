/*
 * A machine's sound cards, in place of the ALSA calls that would reach the kernel. A stream is one
 * of ALSA's own I/O plug-ins, so its sizes and states are settled by the real library.
 */
#pragma once

#include "base/basics.h"

#define UNUSED __attribute__((unused))

#define FAKE_CARDS 4
#define FAKE_DEVICES 4
#define FAKE_CONTROLS 4

struct fake_device {
    const char *name; /* NULL ends the list */
    int number;
    bool has_eld, screen;
    bool no_formats; /* in the ELD of its screen */
    int open_error, write_error;
    int failing_writes; /* how many give that error; 0 for all */
    bool stalled;
    int period_frames, periods; /* the only ones it has; 0 for any */

    bool open;
    int opens, starts;
    int64_t frames, loud_frames;
};

struct fake_control {
    const char *name; /* NULL ends the list */
    bool on;
    long level; /* 0 to 100; 80 is 0 dB */
};

struct fake_card {
    const char *id; /* NULL for no card at this number */
    const char *name, *driver;
    const char *plugged_jack;
    struct fake_device devices[FAKE_DEVICES];
    struct fake_control controls[FAKE_CONTROLS];
};

struct fake_alsa {
    struct fake_card cards[FAKE_CARDS];
    int64_t now_ns; /* a wait on a stream moves it on */
    int handles;    /* open now, of every kind */
    int tries;      /* calls of snd_pcm_open */
    int forgotten;  /* times that ALSA was told to read its configuration afresh */
};

extern struct fake_alsa fake;
