#include "members.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "clock.h"
#include "exchange/folder.h"

void member_tell(struct member *member)
{
    if (!outgoing_write_records(member->folder.text, member->folder.text, &member->records)) {
        err(EXIT_FAILURE, "%s", member->folder.text);
    }
}

struct member *fleet_add(struct fleet *fleet, const char *group)
{
    static int made;
    struct member *member = fleet->members[fleet->count++] = calloc(1, sizeof *member);
    struct settings *settings = &member->records.settings;
    records_init(&member->records);
    snprintf(member->records.id, CABINET_ID_BYTES, "%016x", ++made);
    settings_set(settings, SETTING_BROKER, fleet->broker, NULL);
    settings_set(settings, SETTING_GROUP, group, NULL);
    member->folder = path_of("%s/%d", fleet->folder, made);
    member->link = link_create(member->folder.text, fleet->authority);
    if (!member->link || exchange_occupy(member->folder.text, FROM_CABINET) < 0) {
        err(EXIT_FAILURE, "%s", member->folder.text);
    }
    outgoing_write_health(member->folder.text, &(struct health){0});
    member_tell(member);
    return member;
}

void member_score(struct member *member, struct table_key key, struct score score,
                  const struct bot_game *game)
{
    struct scores *scores = &member->records.scores;
    if (scores_enter(scores, scores_table(scores, key), score) >= 0) {
        struct bytes file = bot_game_file(game);
        exchange_write(
            exchange_replay_path(member->folder.text, FROM_CABINET, scores->last_id).text, file,
            SHARED_MODE);
        free(file.data);
    }
}

bool link_is_settled(const struct link *link, int unused UNUSED)
{
    return link->client.caught_up && link->sharing.listed;
}

bool link_has_entries(const struct link *link, int count)
{
    for (int i = 0; i < link->sharing.count; i++) {
        for (int k = 0; k < link->sharing.rankings[i].count; k++) {
            count -= link->sharing.rankings[i].claims[k].state == CLAIM_PROVED;
        }
    }
    return count == 0 && !link->sharing.changed;
}

void fleet_run(struct fleet *fleet, bool (*done)(const struct link *link, int goal), int goal)
{
    static struct pollfd sockets[MEMBERS_MAX];
    for (bool all_done = false, busy = true; !all_done;) {
        if (clock_now_ns() > fleet->deadline_ns) {
            errx(EXIT_FAILURE, "the benchmark ran out of time");
        }
        for (int i = 0; i < fleet->count; i++) {
            sockets[i] = client_poll(&fleet->members[i]->link->client);
        }
        poll(sockets, (nfds_t)fleet->count, busy ? 0 : 5);
        all_done = true, busy = false;
        for (int i = 0; i < fleet->count; i++) {
            struct member *member = fleet->members[i];
            int64_t now_ns = clock_now_ns() + fleet->skipped_ns;
            if (sockets[i].revents || now_ns >= member->due_ns) {
                bool more = link_step(member->link, now_ns);
                member->due_ns = more ? 0 : now_ns + LINK_STEP_MS * NS_PER_MS;
                busy |= more;
            }
            all_done &= done(member->link, goal);
        }
    }
}
