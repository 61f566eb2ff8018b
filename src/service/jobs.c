/* The pages for work that the platform does: backup, restore, the speed test, restart and off. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "service/pages.h"
#include "ui/text.h"

static const struct page PAGE_BACKUP_LIST;

/* The subject is the job. A listing that found something leads straight to the list. */
static void job_tick(struct service *service)
{
    const struct machine_job *job = &service->core->machine.job;
    service->busy = job->running != JOB_NONE;
    if (service->busy) {
        return;
    }
    if (job->succeeded && page_top(service)->subject == JOB_LIST_BACKUPS) {
        page_back(service);
        page_open(service, &PAGE_BACKUP_LIST, 0);
    } else {
        page_leave_on_request(service);
    }
}

static void job_draw(const struct service *service, struct draw_list *list)
{
    const struct machine_job *job = &service->core->machine.job;
    struct rect body = rect_inset(page_body(list->canvas), 12);
    struct rect heading = rect(body.x, body.y, body.w, 24);
    if (job->running != JOB_NONE) {
        text_line(list, "WORKING", heading, text_bright(RAMP_YELLOW, ALIGN_CENTRE, 2));
        return;
    }
    text_line(list, job->succeeded ? "DONE" : "NOT DONE", heading,
              text_bright(job->succeeded ? RAMP_GREEN : RAMP_RED, ALIGN_CENTRE, 2));
    text_paragraph(list, job->outcome, rect(body.x, body.y + 32, body.w, body.h - 32),
                   text_small(WHITE, ALIGN_LEFT));
}

static const struct page PAGE_JOB = {.title = "OUTCOME", .tick = job_tick, .draw = job_draw};

void jobs_begin(struct service *service, int job)
{
    struct machine_job *present = &service->core->machine.job;
    if (present->running == JOB_NONE) {
        present->running = (enum job)job;
        present->succeeded = false;
        present->outcome[0] = '\0';
    }
    page_open(service, &PAGE_JOB, (int)present->running);
}

/* Afterwards the owner is back at the page that the listing began on. */
static void use_backup(struct service *service, int job)
{
    service->core->machine.job.chosen = page_top(service)->subject;
    page_back(service);
    page_back(service);
    jobs_begin(service, job);
}

static bool is_own(const struct service *service, const struct backup_summary *backup)
{
    return backup->id[0] && strcmp(backup->id, service->core->records.id) == 0;
}

static void add_use(struct rows *rows, const char *label, enum job job, const char *help_format,
                    const char *name)
{
    struct row *row = rows_add_action(rows, label, use_backup, (int)job, "");
    snprintf(row->help, sizeof row->help, help_format, name);
    row->confirmed = true;
}

/* The first row never replaces this cabinet with another. */
static void one_backup_rows(const struct service *service, struct rows *rows)
{
    const struct backup_summary *backup =
        &service->core->machine.job.backups[page_top(service)->subject];
    if (is_own(service, backup)) {
        add_use(rows, "RESTORE THIS CABINET", JOB_RESTORE,
                "Put scores, settings, controls and PIN back as %s had them.", backup->name);
    }
    add_use(rows, "COPY SETTINGS ONLY", JOB_COPY_SETTINGS,
            "Take the prices, game and sound settings of %s. All else stays.", backup->name);
    if (!is_own(service, backup)) {
        add_use(rows, "BECOME THAT CABINET", JOB_RESTORE,
                "Replace this cabinet's name, PIN, scores and takings with those of %s.",
                backup->name);
    }
}

static const struct page PAGE_ONE_BACKUP = {.title = "USE BACKUP", .rows = one_backup_rows};

static void add_backup(const struct service *service, struct rows *rows, int index)
{
    const struct backup_summary *backup = &service->core->machine.job.backups[index];
    struct row *row = rows_add(rows, backup->name, "");
    snprintf(row->help, sizeof row->help,
             BACKUP_NAME ": %" PRId64 " coins, %" PRId64 " plays. %s%s", backup->number,
             backup->coins, backup->plays,
             backup->id[0] ? "Cabinet " : "It does not say which cabinet made it.", backup->id);
    row_set_value(row, is_own(service, backup) ? "THIS ONE" : backup->id[0] ? "ANOTHER" : "NO ID");
    row->opens = &PAGE_ONE_BACKUP;
    row->subject = index;
}

static void backup_list_rows(const struct service *service, struct rows *rows)
{
    const struct machine_job *job = &service->core->machine.job;
    if (job->outcome[0]) {
        rows_add(rows, "WARNING", job->outcome);
    }
    for (int index = 0; index < job->backup_count; index++) {
        add_backup(service, rows, index);
    }
}

static const struct page PAGE_BACKUP_LIST = {.title = "BACKUPS", .rows = backup_list_rows};

static void backup_rows(const struct service *service, struct rows *rows)
{
    (void)service;
    rows_add_action(rows, "BACK UP", jobs_begin, JOB_BACKUP,
                    "Write a new backup to a USB stick, with scores and audits as CSV.");
    rows_add_action(rows, "RESTORE", jobs_begin, JOB_LIST_BACKUPS,
                    "List the stick's backups by cabinet. Nothing changes until you choose.");
}

static void power_rows(const struct service *service, struct rows *rows)
{
    (void)service;
    rows_add_action(rows, "RESTART", jobs_begin, JOB_RESTART, "Restart the cabinet.")->confirmed =
        true;
    rows_add_action(rows, "POWER OFF", jobs_begin, JOB_POWER_OFF, "Switch the cabinet off.")
        ->confirmed = true;
}

const struct page PAGE_BACKUP = {.title = "BACKUP", .rows = backup_rows};
const struct page PAGE_POWER = {.title = "POWER", .rows = power_rows};
