/* All that the cabinet tells the link. Each call waits for the disk, and is false if that fails. */
#pragma once

#include "core/machine.h"

#define HEALTH_PROBLEMS (PROBLEM_SOURCES + MACHINE_SETTINGS_PROBLEMS)

struct health {
    char problems[HEALTH_PROBLEMS][MESSAGE_BYTES]; /* the first that is empty ends them */
    int temperature_celsius;                       /* 0 if unknown */
    bool closed;                                   /* by `hours.open` */
    int batch;                                     /* of the commands last carried out */
};

bool outgoing_write_health(const char *folder, const struct health *health);

/* Writes what the link needs of the records, never the PIN, and the replays of shared scores. */
bool outgoing_write_records(const char *folder, const char *state_dir,
                            const struct records *records);

/* Deletes the records and the Wi-Fi's password, which ends the link and the network. */
void outgoing_withdraw(const char *folder);
