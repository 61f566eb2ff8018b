/* A request to the platform, and its outcome. */
#pragma once

#include "records/records.h"

#define MESSAGE_BYTES 200

#define BACKUP_PREFIX "upright-backup-"
#define BACKUP_NAME BACKUP_PREFIX "%04d"
#define BACKUPS_LISTED 64
#define OFFERS_LISTED 16

#define CLOCK_IS_SET "The clock is set."

/* Work that takes the platform a while. One runs at a time. */
enum job {
    JOB_NONE,
    JOB_BACKUP,
    JOB_LIST_BACKUPS,
    JOB_RESTORE,
    JOB_COPY_SETTINGS,
    JOB_REPORT,
    JOB_BENCH,
    JOB_SET_CLOCK,
    JOB_FIND_UPDATE,
    JOB_UPDATE,
    JOB_KEEP_UPDATE,
    JOB_FIND_DISKS,
    JOB_MOVE,
    JOB_RESTART,
    JOB_POWER_OFF
};

/* One cabinet's newest whole backup on a stick. */
struct backup_summary {
    int number;
    char id[CABINET_ID_BYTES]; /* empty if its release had no ids */
    char name[SETTING_TEXT_BYTES];
    int64_t coins, plays; /* for life */
};

/* An update on a stick (its release and its file), or a disk to move to (its model and contents).
 */
struct offer {
    char id[72], name[48], detail[72];
    bool older; /* than the release that is running */
};

struct machine_job {
    enum job running; /* the cabinet sets it; the platform clears it when it has the outcome */
    bool succeeded;
    char outcome[2 * MESSAGE_BYTES];

    /* What the last listing found, the newest first, and which of them to restore or copy. */
    struct backup_summary backups[BACKUPS_LISTED];
    int backup_count, chosen;

    /* What the last search found, of which `chosen` is installed, and how far that has come. */
    struct offer offers[OFFERS_LISTED];
    int offer_count, percent;

    /* What to set the clock to, and the same in seconds since 1970, which the platform works out.
     */
    struct local_time time;
    int64_t time_seconds;
};

/* Such a job takes minutes, and ends the run. */
static inline bool job_installs(enum job job)
{
    return job == JOB_UPDATE || job == JOB_MOVE;
}
