/* What the real loop, a script and the desktop window share: a cabinet, its storage and pacing. */
#pragma once

#include "app/app.h"
#include "cli/options.h"
#include "clock.h"
#include "display/client.h"
#include "exchange/exchange.h"
#include "logo/logo.h"
#include "storage/storage.h"
#include "wall_clock.h"
#include "worker.h"

/* The service menu's speed test. Its worker has a thread only while it runs. */
struct speed_test {
    struct worker worker;
    struct viewport viewport;
    bool on_gpu;
    struct machine_job result;
};

struct host {
    struct app *app;
    struct machine *machine; /* the cabinet's */
    struct storage *storage;
    struct exchange exchange;
    struct pacer pacer;
    struct wall_clock clock;
    struct logo logo;
    struct speed_test speed_test;
    bool live;

    /* Carries away a tick's sound and outputs. The caller sets both, or leaves them NULL. */
    void (*after_tick)(void *context);
    void *context;
};

/*
 * Switches a cabinet on for people to play: a fresh seed, the monotonic clock, and the usual places
 * for whatever the options leave open. False after logging why not.
 */
bool host_init_live(struct host *host, const struct options *options);

/* The same for a script: time starts at 0, and only the files that the options name are used. */
bool host_init_virtual(struct host *host, const struct options *options);

/* Stores what is left and switches off. */
void host_finish(struct host *host);

/* Plays the ticks that the pacer says are due, and returns whether to draw a frame now. */
bool host_step(struct host *host, int64_t now_ns);

/* Tells the cabinet and the pacer of the screen's new mode; one of no width is no screen. */
void host_set_mode(struct host *host, struct mode mode);

/* Draws the present frame, which lasts until the cabinet next draws or gives its status. */
struct frame host_frame(struct host *host);

/* What the settings in force and the quality level ask of the screen. */
struct display_settings host_display_settings(const struct host *host);

/* For a display that shows this host's frames. */
struct display_client host_display_client(struct host *host, const char *devices,
                                          int64_t (*now_ns)(void));
