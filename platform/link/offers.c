#include "link/offers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exchange/entry_json.h"
#include "exchange/folder.h"

#define OFFER_PERIOD_NS NS_PER_SECOND

static struct topic claim_topic(const struct sharing *sharing, const char *group, const char *rules,
                                uint64_t number)
{
    return topic_of("upright/%s/group/%s/%s/%" PRIu64, sharing->records->id, group, rules, number);
}

static void withdraw(struct sharing *sharing, const struct ranking *ranking, struct claim *claim)
{
    client_publish_text(sharing->client,
                        claim_topic(sharing, sharing->group, ranking->rules.name, claim->number),
                        "");
    client_publish_text(sharing->client, replay_topic(claim->cabinet, claim->number), "");
    claim->on_broker = false;
}

static struct claim own_claim(const struct records *records, const struct score *score)
{
    struct claim claim = {.number = score->id, .entry.score = *score, .own = true};
    memcpy(claim.cabinet, records->id, CABINET_ID_BYTES);
    claim.entry.score.id = group_entry_id(records->id, score);
    snprintf(claim.entry.name, GROUP_NAME_BYTES, "%s",
             settings_text(&records->settings, SETTING_NAME));
    return claim;
}

void offers_follow_records(struct sharing *sharing, struct ranking *ranking)
{
    const struct records *records = sharing->records;
    for (int i = ranking->count - 1; i >= 0; i--) {
        struct claim *claim = &ranking->claims[i];
        if (group_is_removed(records, claim->entry.score.id) ||
            (claim->own && !scores_find(&records->scores, claim->number))) {
            if (claim->own && claim->on_broker) {
                withdraw(sharing, ranking, claim);
            }
            ranking_remove(ranking, claim);
        }
    }
    const struct score_table *table = scores_table(&records->scores, ranking->rules.table);
    for (int rank = 0; rank < table->count; rank++) {
        struct claim claim = own_claim(records, &table->entries[rank]);
        if (!group_is_removed(records, claim.entry.score.id)) {
            ranking_enter(ranking, &claim);
        }
    }
}

static bool is_offered(struct sharing *sharing, uint64_t number)
{
    for (int i = 0; i < sharing->count; i++) {
        struct claim *claim = ranking_find(&sharing->rankings[i], sharing->records->id, number);
        if (claim && claim->on_broker) {
            return true;
        }
    }
    return false;
}

/* What is not ours any more dates from before a restart or a change of settings, or is forged. */
void offers_receive(struct sharing *sharing, struct ranking *ranking, const struct message *message,
                    int64_t now_ns)
{
    struct claim *claim = ranking ? ranking_find(ranking, message->cabinet, message->number) : NULL;
    if (message->kind == MESSAGE_WITHDRAWAL) {
        return;
    }
    if (claim) {
        claim->on_broker = true;
        claim->outdated = message->kind != MESSAGE_CLAIM ||
                          !group_entry_reads_alike(&claim->entry, &message->entry);
    } else if (rate_take(&sharing->withdrawals, now_ns, OFFER_PERIOD_NS)) {
        client_publish_text(sharing->client,
                            claim_topic(sharing, message->group, message->rules, message->number),
                            "");
        if (!is_offered(sharing, message->number)) {
            client_publish_text(sharing->client, replay_topic(message->cabinet, message->number),
                                "");
        }
    } else {
        sharing->missed = true;
    }
}

/* The replay goes first, so that it is there for whoever sees the claim. */
static void offer(struct sharing *sharing, const struct ranking *ranking, struct claim *claim)
{
    if (!claim->on_broker) {
        struct bytes file =
            exchange_read(exchange_replay_path(sharing->folder, FROM_CABINET, claim->number).text,
                          EXCHANGE_REPLAY_BYTES);
        client_publish(sharing->client, replay_topic(claim->cabinet, claim->number), file);
        free(file.data);
    }
    cJSON *json = entry_to_json(&claim->entry);
    char *text = cJSON_PrintUnformatted(json);
    client_publish_text(sharing->client,
                        claim_topic(sharing, sharing->group, ranking->rules.name, claim->number),
                        text ? text : "");
    free(text);
    cJSON_Delete(json);
    claim->on_broker = true;
    claim->outdated = false;
}

void offers_step(struct sharing *sharing, struct ranking *ranking, int64_t now_ns)
{
    for (struct claim *claim = ranking->claims; claim < ranking->claims + ranking->count; claim++) {
        if (!claim->own) {
            continue;
        }
        if (claim->on_broker && (claim->state == CLAIM_REFUSED ||
                                 ranking_count_above(ranking, claim, false) >= TOP_SCORES)) {
            withdraw(sharing, ranking, claim);
        } else if (claim->state == CLAIM_PROVED && (!claim->on_broker || claim->outdated) &&
                   ranking_count_above(ranking, claim, true) < TOP_SCORES &&
                   rate_take(&sharing->uploads, now_ns, OFFER_PERIOD_NS)) {
            offer(sharing, ranking, claim);
        }
    }
}
