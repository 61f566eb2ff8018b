/* What the platform tells the cabinet about the machine, and what the cabinet asks of it. */
#pragma once

#include "core/link.h"
#include "draw/bitmap.h"
#include "records/job.h"
#include "records/settings.h"
#include "screen/mode.h"
#include "screen/port.h"

#define MACHINE_MODES 32
#define MACHINE_PORTS 16
#define MACHINE_SOUND_CARDS 8
#define MACHINE_NAME_BYTES 64
#define MACHINE_SETTINGS_PROBLEMS 8

/* Each part of the platform has one line for what is wrong with it now. */
enum problem_source {
    PROBLEM_DISPLAY,
    PROBLEM_RENDERER,
    PROBLEM_SOUND,
    PROBLEM_INPUT,
    PROBLEM_PAD_FILE,
    PROBLEM_LOGO,
    PROBLEM_STORAGE,
    PROBLEM_OUTPUTS,
    PROBLEM_ZONE,
    PROBLEM_SYSTEM,
    PROBLEM_SWITCHES, /* the rest are the cabinet's own */
    PROBLEM_COINS,
    PROBLEM_RECORDS,
    PROBLEM_CLOCK,
    PROBLEM_SOURCES
};

struct machine_display {
    struct mode mode; /* its width is 0 with no screen */
    struct mode offered[MACHINE_MODES];
    int offered_count;
    char ports[MACHINE_PORTS][PORT_NAME_BYTES]; /* values for `display.port` */
    int port_count;
    int panel_rotate; /* what `display.rotate = auto` means on this screen */
    const char *renderer;
    uint64_t flips, missed;
    float frame_ms, input_to_flip_ms;
};

struct machine_audio {
    char device[MACHINE_NAME_BYTES];                       /* empty with none */
    char offered[MACHINE_SOUND_CARDS][MACHINE_NAME_BYTES]; /* values for `sound.device` */
    int offered_count;
    float latency_ms;
    uint64_t xruns;
};

struct machine_storage {
    bool writable;              /* changes are reaching the disk, or none need to */
    uint64_t saved_revision;    /* of the records */
    char notice[MESSAGE_BYTES]; /* shown at start: the storage is new, or was repaired */
    bool is_new;                /* this run made it from nothing, and could write it */

    /* What a factory reset gives: the defaults, with the settings file applied. */
    struct settings factory;
    bool factory_price_unknown;
};

struct machine_clock {
    struct local_time now;
    const char *const *zones; /* values for `clock.zone`, in order; the platform's to keep */
    int zone_count;
};

struct machine_logo {
    struct bitmap picture;
    bool only_kept; /* there is no logo.png, but storage has a copy of the last one */
    bool forget;    /* the cabinet asks for that copy to be deleted */
};

/* Of the image's two systems, the one that is running. */
struct machine_system {
    char slot[2];                     /* "a" or "b"; empty if this is not the image */
    char release[MACHINE_NAME_BYTES]; /* the version, and when it was built */
    bool on_trial;
    bool movable; /* a PC that was started from USB */
};

struct machine {
    struct machine_system system;
    struct machine_display display;
    struct machine_audio audio;
    struct machine_storage storage;
    struct machine_clock clock;
    struct machine_link link;
    struct machine_job job;
    struct machine_logo logo;
    bool meter_pending;      /* the meter's device may be about to appear */
    int temperature_celsius; /* 0 if unknown */
    char problems[PROBLEM_SOURCES][MESSAGE_BYTES];
    char settings_problems[MACHINE_SETTINGS_PROBLEMS][MESSAGE_BYTES]; /* shown at start too */
};

/* The index-th of all that is wrong now; NULL past the last. */
const char *machine_problem(const struct machine *machine, int index);

/* What the cabinet drives, as of the last tick. */
struct outputs {
    bool start_lamps[SEATS];
    bool accept_coins; /* the lockout is open */
    bool meter;        /* the coin meter's coil */
    bool screen_asleep;
};
