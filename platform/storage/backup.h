/* Backups as numbered folders on a mounted stick. Each call tells the owner in job->outcome. */
#pragma once

#include "records/job.h"
#include "storage/folder.h"

/* Writes a new one, and reads it all back. The logo is from the state `folder`, which may be NULL.
 */
bool backup_write(const char *stick, const char *folder, struct machine_job *job,
                  const struct state *state, const struct pending_replay *replays);

/* Fills job->backups. False if there is none; otherwise the outcome names any that are unusable. */
bool backup_list(const char *stick, struct machine_job *job);

/* Reads the chosen one, if the stick still has it whole. */
bool backup_read(const char *stick, struct machine_job *job, struct state *state,
                 struct pending_replay **replays);

/* Gives the state `folder` the chosen one's logo, if it has one. */
bool backup_restore_logo(const char *stick, const char *folder, const struct machine_job *job);
