#include "storage/backup.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "storage/csv_ledger.h"
#include "storage/kept_logo.h"
#include "storage/version1.h"

#define NUMBER_LIMIT 1000000

static struct path path_of_backup(const char *stick, int number)
{
    return path_of("%s/" BACKUP_NAME, stick, number);
}

/* 0 unless it is the name of a backup. */
static int number_in(const char *name)
{
    if (strncmp(name, BACKUP_PREFIX, strlen(BACKUP_PREFIX)) != 0) {
        return 0;
    }
    char *end;
    long number = strtol(name + strlen(BACKUP_PREFIX), &end, 10);
    return *end == '\0' && number > 0 && number < NUMBER_LIMIT ? (int)number : 0;
}

/* A cabinet may have no clock, so the highest number is the newest. 0 if there is none. */
static int newest_below(const char *stick, int limit)
{
    int newest = 0;
    DIR *folder = opendir(stick);
    if (!folder) {
        return 0;
    }
    for (const struct dirent *entry; (entry = readdir(folder));) {
        int number = number_in(entry->d_name);
        newest = number < limit ? max_int(newest, number) : newest;
    }
    closedir(folder);
    return newest;
}

static bool write_csv(struct path path, csv_writer *write, const struct records *records)
{
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (!memory) {
        return false;
    }
    write(memory, records, CSV_FOR_SPREADSHEETS);
    bool written =
        fclose(memory) == 0 && file_replace(path.text, (struct bytes){(uint8_t *)text, size});
    free(text);
    return written;
}

static bool write_all_csv(const char *backup, const struct records *records)
{
    static const struct {
        const char *name;
        csv_writer *write;
    } FILES[] = {
        {"scores", csv_write_scores},     {"audits", csv_write_audits},
        {"games", csv_write_games},       {"days", csv_write_days},
        {"hours", csv_write_hours},       {"collections", csv_write_collections},
        {"contests", csv_write_contests},
    };
    bool written = true;
    for (int i = 0; written && i < COUNT_OF(FILES); i++) {
        written = write_csv(path_of("%s/%s.csv", backup, FILES[i].name), FILES[i].write, records);
    }
    return written;
}

/* The copies come last, so a backup that has one has everything. */
bool backup_write(const char *stick, const char *folder, struct machine_job *job,
                  const struct state *state, const struct pending_replay *replays)
{
    int number = newest_below(stick, NUMBER_LIMIT) + 1;
    struct path backup = path_of_backup(stick, number);
    bool made = mkdir(backup.text, S_IRWXU) == 0;
    if (made && write_all_csv(backup.text, &state->records) &&
        (!folder || kept_logo_copy(folder, backup.text)) &&
        folder_write_snapshot(backup.text, state, replays) && folder_sync(stick)) {
        snprintf(job->outcome, sizeof job->outcome, "Saved as " BACKUP_NAME ".", number);
        return true;
    }
    snprintf(job->outcome, sizeof job->outcome, "No backup was made: %s.",
             errno == ENOSPC ? "the USB stick is full" : strerror(errno));
    if (made) {
        folder_remove(backup.text);
    }
    return false;
}

/* Returns NULL, or what is wrong with it. */
static const char *load(const char *stick, int number, struct contents *contents)
{
    struct path backup = path_of_backup(stick, number);
    folder_load(backup.text, contents);
    if (contents->condition == CONDITION_NEWER) {
        return "is from a newer release";
    }
    bool whole = contents->condition == CONDITION_GOOD &&
                 (!contents->is_version_1 || version1_backup_is_whole(backup.text));
    return whole ? NULL : "is damaged or over the size limit";
}

static struct backup_summary summarize(int number, const struct records *records)
{
    struct backup_summary summary = {.number = number,
                                     .coins = records->audits.lifetime[AUDIT_COINS],
                                     .plays = records->audits.lifetime[AUDIT_PLAYS]};
    memcpy(summary.id, records->id, sizeof summary.id);
    memcpy(summary.name, settings_text(&records->settings, SETTING_NAME), sizeof summary.name);
    return summary;
}

/* Version 1 had no ids, so its cabinets are told apart by name. */
static bool same_cabinet(const struct backup_summary *a, const struct backup_summary *b)
{
    return strcmp(a->id, b->id) == 0 && (a->id[0] || strcmp(a->name, b->name) == 0);
}

static void add_unless_listed(struct machine_job *job, struct backup_summary summary)
{
    for (int i = 0; i < job->backup_count; i++) {
        if (same_cabinet(&job->backups[i], &summary)) {
            return;
        }
    }
    job->backups[job->backup_count++] = summary;
}

bool backup_list(const char *stick, struct machine_job *job)
{
    char unusable[MESSAGE_BYTES] = "";
    struct contents contents;
    job->backup_count = 0;
    for (int number = NUMBER_LIMIT;
         job->backup_count < BACKUPS_LISTED && (number = newest_below(stick, number)) > 0;) {
        const char *fault = load(stick, number, &contents);
        if (!fault) {
            add_unless_listed(job, summarize(number, &contents.state.records));
        } else if (!unusable[0]) {
            snprintf(unusable, sizeof unusable, BACKUP_NAME " %s.", number, fault);
        }
    }
    snprintf(job->outcome, sizeof job->outcome, "%s%s%s",
             job->backup_count ? "" : "The USB stick has no backup to restore.",
             job->backup_count || !unusable[0] ? "" : " ", unusable);
    return job->backup_count > 0;
}

bool backup_read(const char *stick, struct machine_job *job, struct state *state,
                 struct pending_replay **replays)
{
    const struct backup_summary *chosen = &job->backups[job->chosen];
    struct contents contents;
    bool whole = !load(stick, chosen->number, &contents);
    struct backup_summary found = summarize(chosen->number, &contents.state.records);
    if (!whole || !same_cabinet(&found, chosen)) {
        snprintf(job->outcome, sizeof job->outcome,
                 "Nothing was changed: the USB stick no longer has " BACKUP_NAME ", of %s.",
                 chosen->number, chosen->name);
        return false;
    }
    bool whole_cabinet = job->running == JOB_RESTORE;
    if (whole_cabinet) {
        folder_load_replays(replays, path_of_backup(stick, chosen->number).text, &contents);
    }
    *state = contents.state;
    snprintf(job->outcome, sizeof job->outcome, "%s " BACKUP_NAME ", of %s.",
             whole_cabinet ? "Restored" : "Copied the settings from", chosen->number, chosen->name);
    return true;
}

bool backup_restore_logo(const char *stick, const char *folder, const struct machine_job *job)
{
    return kept_logo_copy(path_of_backup(stick, job->backups[job->chosen].number).text, folder);
}
