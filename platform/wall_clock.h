/* Tells the cabinet the time in its zone, if the time is known, and lets the owner set it. */
#pragma once

#include "core/core.h"
#include "settings/zones.h"

struct wall_clock {
    bool live; /* it is the system's; otherwise it runs with a script's virtual clock */
    bool known;
    int64_t set_seconds, set_at_ns; /* a script's: what it was set to, and when */
    int64_t look_ns;                /* when to look again whether the system's is known */
    int64_t told_seconds;           /* what the cabinet was last told; -1 for nothing */
    char zone[SETTING_TEXT_BYTES];  /* in force for the whole process */
    bool zone_exists;
    struct zones zones;
};

/* It sets TZ, so call it before any thread starts. */
void wall_clock_init(struct wall_clock *clock, bool live);

/* Before each tick: brings machine.clock up to date. */
void wall_clock_tell(struct wall_clock *clock, struct core *core, int64_t now_ns);

/* After each tick: works out the seconds for JOB_SET_CLOCK. In a script it also does that job. */
void wall_clock_heed(struct wall_clock *clock, struct machine_job *job, int64_t now_ns);

/* For a script: seconds since 1970, or 0 to make the time unknown. */
void wall_clock_set(struct wall_clock *clock, int64_t seconds, int64_t now_ns);

/*
 * Whether the system's clock is right. At boot systemd moves it up to its own build date or to a
 * saved time, so a plausible time proves nothing: it must have been set, or agree with the RTC.
 */
bool wall_clock_rtc_agrees(const char *since_epoch_file, int64_t system_seconds);
