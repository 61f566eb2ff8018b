#include "link/sharing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exchange/folder.h"
#include "exchange/news.h"
#include "link/checks.h"
#include "link/offers.h"

/* Time for the other cabinets to come back to a broker that has lost what it held. */
#define SWEEP_NS (120 * NS_PER_SECOND)
#define RELIST_NS (60 * NS_PER_SECOND)

static struct ranking *find_ranking(struct sharing *sharing, const char *group, const char *rules)
{
    for (int i = 0; i < sharing->count && strcmp(group, sharing->group) == 0; i++) {
        if (strcmp(rules, sharing->rankings[i].rules.name) == 0) {
            return &sharing->rankings[i];
        }
    }
    return NULL;
}

static struct topic table_filter(const struct sharing *sharing, int table)
{
    return topic_of("upright/+/group/%s/%s/+", sharing->group, sharing->rankings[table].rules.name);
}

/* Our own are asked for once under any rules, to find those that are out of date. */
static void ask_for_claims(struct sharing *sharing, int64_t now_ns)
{
    struct topic own = topic_of("upright/%s/group/#", sharing->records->id);
    for (int i = 0; i < sharing->count; i++) {
        client_subscribe(sharing->client, table_filter(sharing, i));
    }
    client_subscribe(sharing->client, own);
    client_unsubscribe(sharing->client, own);
    sharing->listed = sharing->missed = false;
    sharing->relisted_ns = now_ns;
}

static void replace_rankings(struct sharing *sharing, const char *group,
                             const struct group_rules *rules, int count)
{
    struct ranking *rankings = calloc((size_t)count + 1, sizeof *rankings);
    count = rankings ? count : 0;
    for (int i = 0; i < count; i++) {
        const struct ranking *kept = find_ranking(sharing, group, rules[i].name);
        rankings[i] = kept ? *kept : (struct ranking){.rules = rules[i]};
    }
    for (int i = 0; i < sharing->count; i++) {
        client_unsubscribe(sharing->client, table_filter(sharing, i));
    }
    sharing_finish(sharing);
    snprintf(sharing->group, sizeof sharing->group, "%s", group);
    sharing->rankings = rankings;
    sharing->count = count;
}

void sharing_follow_records(struct sharing *sharing, int64_t now_ns)
{
    const char *group = settings_given(&sharing->records->settings, SETTING_GROUP);
    struct group_rules rules[GROUP_TABLES];
    int count = group_list_rules(sharing->records, rules);
    bool same = count == sharing->count;
    for (int i = 0; i < count; i++) {
        same &= find_ranking(sharing, group, rules[i].name) != NULL;
    }
    if (!same) {
        replace_rankings(sharing, group, rules, count);
        ask_for_claims(sharing, now_ns);
    }
    for (int i = 0; i < sharing->count; i++) {
        offers_follow_records(sharing, &sharing->rankings[i]);
    }
    sharing->changed = true;
}

void sharing_connected(struct sharing *sharing, int64_t now_ns)
{
    for (int i = 0; i < sharing->count; i++) {
        for (int k = 0; k < sharing->rankings[i].count; k++) {
            sharing->rankings[i].claims[k].on_broker = false;
        }
    }
    sharing->sweep_ns = now_ns + SWEEP_NS;
    ask_for_claims(sharing, now_ns);
}

static void receive_claim(struct sharing *sharing, struct ranking *ranking,
                          const struct message *message)
{
    struct claim claim = {.number = message->number, .entry = message->entry, .on_broker = true};
    struct claim *known = ranking_find(ranking, message->cabinet, message->number);
    memcpy(claim.cabinet, message->cabinet, CABINET_ID_BYTES);
    sharing->changed |= known && known->state == CLAIM_PROVED;
    if (message->kind == MESSAGE_WITHDRAWAL && known) {
        ranking_remove(ranking, known);
    } else if (message->kind == MESSAGE_CLAIM &&
               !group_is_removed(sharing->records, claim.entry.score.id)) {
        sharing->missed |= !ranking_enter(ranking, &claim);
    }
}

void sharing_receive(struct sharing *sharing, const struct message *message, struct bytes payload,
                     int64_t now_ns)
{
    struct ranking *ranking = find_ranking(sharing, message->group, message->rules);
    if (message->kind == MESSAGE_REPLAY) {
        checks_receive(sharing, message->cabinet, message->number, payload);
    } else if (strcmp(message->cabinet, sharing->records->id) == 0) {
        offers_receive(sharing, ranking, message, now_ns);
    } else if (ranking) {
        receive_claim(sharing, ranking, message);
    }
}

/* Those that were withdrawn while we were away. */
static void sweep(struct sharing *sharing)
{
    for (struct ranking *ranking = sharing->rankings; ranking < sharing->rankings + sharing->count;
         ranking++) {
        for (int i = ranking->count - 1; i >= 0; i--) {
            if (!ranking->claims[i].own && !ranking->claims[i].on_broker) {
                ranking_remove(ranking, &ranking->claims[i]);
            }
        }
    }
    sharing->sweep_ns = 0;
    sharing->changed = true;
}

bool sharing_step(struct sharing *sharing, int64_t now_ns)
{
    sharing->listed |= sharing->client->caught_up;
    bool busy = checks_step(sharing, now_ns);
    if (!sharing->client->connected || !sharing->listed) {
        return busy;
    }
    for (int i = 0; i < sharing->count; i++) {
        offers_step(sharing, &sharing->rankings[i], now_ns);
    }
    if (sharing->sweep_ns && now_ns >= sharing->sweep_ns) {
        sweep(sharing);
    }
    if (sharing->missed && !sharing->check.number && now_ns - sharing->relisted_ns >= RELIST_NS) {
        ask_for_claims(sharing, now_ns);
    }
    return busy;
}

static bool is_in_a_table(const void *context, uint64_t id)
{
    const struct sharing *sharing = context;
    for (int i = 0; i < sharing->count; i++) {
        for (int k = 0; k < sharing->rankings[i].count; k++) {
            const struct claim *claim = &sharing->rankings[i].claims[k];
            if (claim->state == CLAIM_PROVED && claim->entry.score.id == id) {
                return true;
            }
        }
    }
    return false;
}

void sharing_tell(struct sharing *sharing, cJSON *news)
{
    for (int i = 0; i < sharing->count; i++) {
        const struct ranking *ranking = &sharing->rankings[i];
        cJSON *table = news_add_table(news, &ranking->rules);
        for (int k = 0; k < ranking->count; k++) {
            if (ranking->claims[k].state == CLAIM_PROVED) {
                news_add_entry(table, &ranking->claims[k].entry);
            }
        }
    }
    exchange_prune(sharing->folder, FROM_LINK, is_in_a_table, sharing);
    sharing->changed = false;
}

void sharing_finish(struct sharing *sharing)
{
    checks_stop(&sharing->check);
    free(sharing->rankings);
    sharing->rankings = NULL;
    sharing->count = 0;
}
