#include "storage/image.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "storage/requests.h"

#define MOST_OFFER_BYTES ((size_t)64 * 1024)

static const struct {
    const char *name, *text;
} NEWS[] = {
    {"tried", "The update did not pass its trial, so the system from before it is back. "
              "Scores, credits and settings are as they were."},
    {"left", "The system was damaged, so the other one was started. Install an update again."},
    {"damaged", "The system is damaged, and there is no second one. Install an update, or flash "
                "the image again."},
    {"unmoved", "The move to the internal disk failed. The cabinet stays on its USB disk."},
};

void image_describe(struct machine *machine)
{
    struct machine_system *system = &machine->system;
    file_read_line(request_fact_path("slot").text, system->slot, sizeof system->slot);
    file_read_line(request_fact_path("release").text, system->release, sizeof system->release);
    system->on_trial = file_exists(request_fact_path("on-trial").text);
    system->movable = file_exists(request_fact_path("movable").text);

    char news[MESSAGE_BYTES];
    file_read_line(request_fact_path("news").text, news, sizeof news);
    for (int i = 0; i < COUNT_OF(NEWS); i++) {
        if (strcmp(news, NEWS[i].name) == 0) {
            snprintf(machine->problems[PROBLEM_SYSTEM], MESSAGE_BYTES, "%s", NEWS[i].text);
        }
    }
}

static void take_field(char **line, char *field, size_t room)
{
    snprintf(field, room, "%s", *line ? strsep(line, "\t") : "");
}

/* A line is the id, the name, the detail and perhaps "older", with tabs between them. */
void image_read_offers(struct machine_job *job)
{
    struct bytes file = file_read(request_fact_path("offers").text, MOST_OFFER_BYTES);
    char *rest = (char *)file.data;
    job->offer_count = 0;
    while (rest && *rest && job->offer_count < OFFERS_LISTED) {
        struct offer *offer = &job->offers[job->offer_count++];
        char *line = strsep(&rest, "\n");
        take_field(&line, offer->id, sizeof offer->id);
        take_field(&line, offer->name, sizeof offer->name);
        take_field(&line, offer->detail, sizeof offer->detail);
        offer->older = line && strcmp(line, "older") == 0;
    }
    free(file.data);
}
