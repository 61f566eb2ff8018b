/* The pages for work that the platform does: backup, restore, the speed test, restart and off. */
#include <string.h>

#include "service/pages.h"
#include "ui/panel.h"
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
    int done = page_top(service)->subject;
    bool found_offers = done == JOB_FIND_UPDATE || done == JOB_FIND_DISKS;
    if (job->succeeded && (found_offers || done == JOB_LIST_BACKUPS)) {
        page_back(service);
        page_open(service, found_offers ? &PAGE_OFFERS : &PAGE_BACKUP_LIST, done);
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
        text_line(list, word(list->language, WORD_WORKING), heading,
                  text_bright(RAMP_YELLOW, ALIGN_CENTRE, 2));
        if (job_installs(job->running)) {
            panel_progress(list, rect(body.x, body.y + 40, body.w, 12), (float)job->percent / 100);
            text_linef(list, rect(body.x, body.y + 58, body.w, LINE_HEIGHT),
                       text_small(WHITE, ALIGN_CENTRE), "%d%%", job->percent);
        }
        return;
    }
    text_line(list,
              job->succeeded ? word(list->language, WORD_DONE)
                             : word(list->language, WORD_NOT_DONE),
              heading, text_bright(job->succeeded ? RAMP_GREEN : RAMP_RED, ALIGN_CENTRE, 2));
    text_paragraph(list, message_translate(list->language, job->outcome).text,
                   rect(body.x, body.y + 32, body.w, body.h - 32), text_small(WHITE, ALIGN_LEFT));
}

static const struct page PAGE_JOB = {.title = WORD_OUTCOME, .tick = job_tick, .draw = job_draw};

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

static void add_use(struct rows *rows, enum word label, enum job job, enum word help,
                    const char *name)
{
    struct row *row = rows_add_question(rows, label, use_backup, (int)job, WORD_NONE);
    row_set_help(row, word(rows->language, help), name);
}

/* The first row never replaces this cabinet with another. */
static void one_backup_rows(const struct service *service, struct rows *rows)
{
    const struct backup_summary *backup =
        &service->core->machine.job.backups[page_top(service)->subject];
    if (is_own(service, backup)) {
        add_use(rows, WORD_RESTORE_OWN, JOB_RESTORE, WORD_RESTORE_OWN_HELP, backup->name);
    }
    add_use(rows, WORD_COPY_SETTINGS, JOB_COPY_SETTINGS, WORD_COPY_SETTINGS_HELP, backup->name);
    if (!is_own(service, backup)) {
        add_use(rows, WORD_BECOME_CABINET, JOB_RESTORE, WORD_BECOME_CABINET_HELP, backup->name);
    }
}

static const struct page PAGE_ONE_BACKUP = {.title = WORD_USE_BACKUP, .rows = one_backup_rows};

static void add_backup(const struct service *service, struct rows *rows, int index)
{
    const struct backup_summary *backup = &service->core->machine.job.backups[index];
    struct row *row = rows_add(rows, WORD_NONE, WORD_NONE);
    enum word help = backup->id[0] ? WORD_BACKUP_SUMMARY : WORD_OLD_BACKUP_SUMMARY;
    enum word whose = is_own(service, backup) ? WORD_THIS_ONE
                      : backup->id[0]         ? WORD_ANOTHER
                                              : WORD_NO_ID;
    row_set_label(row, "%s", backup->name);
    row_set_help(row, word(rows->language, help), backup->number, (double)backup->coins,
                 (double)backup->plays, backup->id);
    row_set_value(row, "%s", word(rows->language, whose));
    row->opens = &PAGE_ONE_BACKUP;
    row->subject = index;
}

static void backup_list_rows(const struct service *service, struct rows *rows)
{
    const struct machine_job *job = &service->core->machine.job;
    if (job->outcome[0]) {
        row_set_help(rows_add(rows, WORD_WARNING, WORD_NONE), "%s",
                     message_translate(rows->language, job->outcome).text);
    }
    for (int index = 0; index < job->backup_count; index++) {
        add_backup(service, rows, index);
    }
}

static const struct page PAGE_BACKUP_LIST = {.title = WORD_BACKUPS, .rows = backup_list_rows};

static void backup_rows(const struct service *service UNUSED, struct rows *rows)
{
    rows_add_action(rows, WORD_BACK_UP, jobs_begin, JOB_BACKUP, WORD_BACK_UP_HELP);
    rows_add_action(rows, WORD_RESTORE, jobs_begin, JOB_LIST_BACKUPS, WORD_RESTORE_HELP);
    rows_add_action(rows, WORD_REPORT, jobs_begin, JOB_REPORT, WORD_REPORT_HELP);
}

static void power_rows(const struct service *service UNUSED, struct rows *rows)
{
    rows_add_question(rows, WORD_RESTART, jobs_begin, JOB_RESTART, WORD_RESTART_HELP);
    rows_add_question(rows, WORD_POWER_OFF, jobs_begin, JOB_POWER_OFF, WORD_POWER_OFF_HELP);
}

const struct page PAGE_BACKUP = {.title = WORD_BACKUP, .rows = backup_rows};
const struct page PAGE_POWER = {.title = WORD_POWER, .rows = power_rows};
