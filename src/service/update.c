/* The pages that update the image from a USB stick, and move it to a PC's internal disk. */
#include "service/pages.h"

static const struct offer *offer_at(const struct service *service, int index)
{
    return &service->core->machine.job.offers[index];
}

/* Afterwards the owner is back at the page that the search began on. */
static void accept(struct service *service, int index)
{
    int job = page_top(service)->subject == JOB_FIND_DISKS ? JOB_MOVE : JOB_UPDATE;
    service->core->machine.job.chosen = index;
    page_back(service);
    jobs_begin(service, job);
}

static void ask(struct service *service, int index, enum word question, row_action *then)
{
    const struct offer *offer = offer_at(service, index);
    struct row row = {.act = then, .subject = index};
    row_set_help(&row, word(service->core->language, question), offer->name,
                 message_translate(service->core->language, offer->detail).text);
    page_confirm(service, &row);
}

static void ask_if_older(struct service *service, int index)
{
    if (offer_at(service, index)->older) {
        ask(service, index, WORD_OLDER_QUESTION, accept);
    } else {
        accept(service, index);
    }
}

static void ask_to_update(struct service *service, int index)
{
    ask(service, index, WORD_UPDATE_QUESTION, ask_if_older);
}

static void ask_to_erase_again(struct service *service, int index)
{
    ask(service, index, WORD_ERASE_QUESTION_AGAIN, accept);
}

static void ask_to_erase(struct service *service, int index)
{
    ask(service, index, WORD_ERASE_QUESTION, ask_to_erase_again);
}

/* The subject is the job that found them. */
static void offer_rows(const struct service *service, struct rows *rows)
{
    bool disks = page_top(service)->subject == JOB_FIND_DISKS;
    for (int index = 0; index < service->core->machine.job.offer_count; index++) {
        const struct offer *offer = offer_at(service, index);
        struct row *row = rows_add_action(rows, WORD_NONE, disks ? ask_to_erase : ask_to_update,
                                          index, WORD_NONE);
        row_set_label(row, "%s", offer->name);
        row_set_help(row, word(rows->language, disks ? WORD_DISK_HOLDS : WORD_UPDATE_IS_IN),
                     message_translate(rows->language, offer->detail).text);
    }
}

const struct page PAGE_OFFERS = {.title = WORD_FOUND, .rows = offer_rows};

static void update_rows(const struct service *service, struct rows *rows)
{
    const struct machine_system *system = &service->core->machine.system;
    row_set_help(rows_add_action(rows, WORD_FIND_UPDATE, jobs_begin, JOB_FIND_UPDATE, WORD_NONE),
                 word(rows->language, WORD_FIND_UPDATE_HELP), system->release);
    if (system->movable) {
        rows_add_action(rows, WORD_MOVE_TO_DISK, jobs_begin, JOB_FIND_DISKS,
                        WORD_MOVE_TO_DISK_HELP);
    }
}

const struct page PAGE_UPDATE = {.title = WORD_UPDATE, .rows = update_rows};
