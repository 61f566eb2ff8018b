#include "link/checks.h"

#include <stdlib.h>
#include <string.h>

#include "exchange/folder.h"
#include "link/proof.h"
#include "log.h"

#define TICKS_A_STEP 1000
#define LONGEST_PAUSE_DOUBLINGS 12

void checks_stop(struct check *check)
{
    free(check->file.data);
    free(check->proof);
    *check = (struct check){.table = check->table};
}

static struct claim *best_unchecked(struct sharing *sharing, struct ranking *ranking,
                                    int64_t now_ns)
{
    int proved = 0;
    for (int i = 0; i < ranking->count && proved < TOP_SCORES; i++) {
        struct claim *claim = &ranking->claims[i];
        bool reachable = claim->own || (sharing->client->connected && sharing->listed);
        if (claim->state == CLAIM_UNCHECKED && reachable && now_ns >= claim->retry_ns) {
            return claim;
        }
        proved += claim->state == CLAIM_PROVED;
    }
    return NULL;
}

static void fetch(struct sharing *sharing, const struct claim *claim)
{
    struct check *check = &sharing->check;
    memcpy(check->cabinet, claim->cabinet, CABINET_ID_BYTES);
    check->number = claim->number;
    check->entry_id = claim->entry.score.id;
    if (claim->own) {
        check->file =
            exchange_read(exchange_replay_path(sharing->folder, FROM_CABINET, claim->number).text,
                          EXCHANGE_REPLAY_BYTES);
    } else {
        client_subscribe(sharing->client, replay_topic(claim->cabinet, claim->number));
        client_unsubscribe(sharing->client, replay_topic(claim->cabinet, claim->number));
    }
}

/* The tables take turns, so that a flood of claims on one does not hold up the rest. */
static bool begin_next(struct sharing *sharing, int64_t now_ns)
{
    struct check *check = &sharing->check;
    for (int i = 0; i < sharing->count; i++) {
        check->table = (check->table + 1) % sharing->count;
        struct claim *claim = best_unchecked(sharing, &sharing->rankings[check->table], now_ns);
        if (claim) {
            fetch(sharing, claim);
            return true;
        }
    }
    return false;
}

void checks_receive(struct sharing *sharing, const char *cabinet, uint64_t number,
                    struct bytes file)
{
    struct check *check = &sharing->check;
    if (check->number == number && strcmp(check->cabinet, cabinet) == 0 && !check->file.data &&
        file.size > 0 && file.size <= EXCHANGE_REPLAY_BYTES) {
        uint8_t *copy = malloc(file.size);
        check->file = (struct bytes){copy ? memcpy(copy, file.data, file.size) : NULL, file.size};
    }
}

static enum verdict play(struct check *check, const struct ranking *ranking,
                         const struct claim *claim)
{
    if (!check->proof) {
        check->proof = malloc(sizeof *check->proof);
        if (!check->proof ||
            !proof_begin(check->proof, &ranking->rules, &claim->entry.score, check->file)) {
            return VERDICT_FALSE;
        }
    }
    return proof_advance(check->proof, TICKS_A_STEP);
}

/* One of our own is refused in the normal course, if it was played under earlier settings. */
static void judge(struct sharing *sharing, struct ranking *ranking, struct claim *claim)
{
    struct check *check = &sharing->check;
    enum verdict verdict = play(check, ranking, claim);
    if (verdict == VERDICT_OPEN) {
        return;
    }
    if (verdict == VERDICT_TRUE) {
        ranking_prove(ranking, claim, check->proof->replay.setup.seed);
        exchange_write(exchange_replay_path(sharing->folder, FROM_LINK, check->entry_id).text,
                       check->file, SHARED_MODE);
        sharing->changed = true;
    } else {
        claim->state = CLAIM_REFUSED;
        if (!claim->own) {
            log_line("cabinet %s claims a score that its replay does not make", claim->cabinet);
        }
    }
    checks_stop(check);
}

static void put_off(struct claim *claim, int64_t now_ns)
{
    claim->retry_ns = now_ns + (NS_PER_SECOND << claim->misses);
    claim->misses = min_int(claim->misses + 1, LONGEST_PAUSE_DOUBLINGS);
}

bool checks_step(struct sharing *sharing, int64_t now_ns)
{
    struct check *check = &sharing->check;
    if (!check->number && !begin_next(sharing, now_ns)) {
        return false;
    }
    struct ranking *ranking = &sharing->rankings[check->table];
    struct claim *claim = ranking_find(ranking, check->cabinet, check->number);
    if (!claim || claim->entry.score.id != check->entry_id) {
        checks_stop(check);
    } else if (check->file.data) {
        judge(sharing, ranking, claim);
    } else if (claim->own || sharing->client->caught_up || !sharing->client->connected) {
        put_off(claim, now_ns);
        checks_stop(check);
    } else {
        return false;
    }
    return true;
}
