/* The cabinet's side of the link. Until a broker is set, it has no thread and no memory. */
#pragma once

#include "app/app.h"

struct exchange {
    const char *state_dir; /* NULL if nothing is stored, and then there is no link */
    bool live;             /* a thread does the work; otherwise it is done at once */
    struct exchange_work *work;
};

/* `state_dir` must outlive it. */
void exchange_init(struct exchange *exchange, const char *state_dir, bool live, struct app *app);

/*
 * Call it after every tick. It takes the stored records and the machine's health, and gives
 * machine.link, the replays of the group and the settings that the broker changes. When live, it
 * never waits.
 */
void exchange_tick(struct exchange *exchange, struct app *app);

/* Tells the link of the last records, once storage has closed. */
void exchange_finish(struct exchange *exchange, struct app *app);
