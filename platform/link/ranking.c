#include "link/ranking.h"

#include <string.h>

#define CLAIMS_A_CABINET (TOP_SCORES + 2)

struct claim *ranking_find(struct ranking *ranking, const char *cabinet, uint64_t number)
{
    for (struct claim *claim = ranking->claims; claim < ranking->claims + ranking->count; claim++) {
        if (claim->number == number && strcmp(claim->cabinet, cabinet) == 0) {
            return claim;
        }
    }
    return NULL;
}

void ranking_remove(struct ranking *ranking, struct claim *claim)
{
    ranking->count--;
    memmove(claim, claim + 1, (size_t)(ranking->claims + ranking->count - claim) * sizeof *claim);
}

/* The id settles a tie, so that every cabinet has one order. */
static bool stands_above(const struct claim *claim, const struct claim *other)
{
    const struct score *a = &claim->entry.score, *b = &other->entry.score;
    return score_beats(a, b) || (!score_beats(b, a) && a->id < b->id);
}

static bool has_failed(const struct claim *claim)
{
    return claim->state == CLAIM_REFUSED || claim->misses > 0;
}

/* A claim that has failed, or else the lowest that is unchecked; of one cabinet, if that is not
 * NULL. */
static struct claim *least_needed(struct ranking *ranking, const char *cabinet)
{
    struct claim *found = NULL;
    for (struct claim *claim = ranking->claims; claim < ranking->claims + ranking->count; claim++) {
        if (claim->own || claim->state == CLAIM_PROVED ||
            (cabinet && strcmp(cabinet, claim->cabinet) != 0)) {
            continue;
        }
        if (has_failed(claim)) {
            return claim;
        }
        found = claim;
    }
    return found;
}

static void insert(struct ranking *ranking, const struct claim *claim)
{
    int place = ranking->count++;
    for (; place > 0 && stands_above(claim, &ranking->claims[place - 1]); place--) {
        ranking->claims[place] = ranking->claims[place - 1];
    }
    ranking->claims[place] = *claim;
}

static bool add(struct ranking *ranking, const struct claim *claim)
{
    int alike = 0;
    for (int i = 0; i < ranking->count; i++) {
        alike += strcmp(ranking->claims[i].cabinet, claim->cabinet) == 0;
    }
    bool greedy = !claim->own && alike >= CLAIMS_A_CABINET;
    if (!greedy && ranking->count < RANKING_CLAIMS) {
        insert(ranking, claim);
        return true;
    }
    struct claim *spare = least_needed(ranking, greedy ? claim->cabinet : NULL);
    if (spare && (has_failed(spare) || claim->own || stands_above(claim, spare))) {
        ranking_remove(ranking, spare);
        insert(ranking, claim);
    }
    return false;
}

static bool same_result(const struct score *a, const struct score *b)
{
    return !score_beats(a, b) && !score_beats(b, a) && a->level == b->level;
}

bool ranking_enter(struct ranking *ranking, const struct claim *claim)
{
    struct claim *known = ranking_find(ranking, claim->cabinet, claim->number);
    if (known && same_result(&known->entry.score, &claim->entry.score)) {
        known->outdated |= !group_entry_reads_alike(&known->entry, &claim->entry);
        known->entry = claim->entry;
        known->on_broker |= claim->on_broker;
        known->retry_ns = 0;
        return true;
    }
    if (known) {
        ranking_remove(ranking, known);
    }
    return add(ranking, claim);
}

int ranking_count_above(const struct ranking *ranking, const struct claim *claim, bool or_new)
{
    int count = 0;
    for (const struct claim *above = ranking->claims; above < claim; above++) {
        count += above->state == CLAIM_PROVED ||
                 (or_new && above->state == CLAIM_UNCHECKED && !above->misses);
    }
    return count;
}

/* Of a game that two cabinets claim, our own claim stays, or else the first that was proved. */
void ranking_prove(struct ranking *ranking, struct claim *claim, uint64_t seed)
{
    struct claim *end = ranking->claims + ranking->count;
    claim->state = CLAIM_PROVED;
    claim->seed = seed;
    for (struct claim *other = ranking->claims; other < end; other++) {
        if (other != claim && other->state == CLAIM_PROVED && other->seed == seed &&
            same_result(&other->entry.score, &claim->entry.score)) {
            (claim->own && !other->own ? other : claim)->state = CLAIM_REFUSED;
        }
    }
    for (struct claim *other = ranking->claims; other < end; other++) {
        if (other->state == CLAIM_PROVED &&
            ranking_count_above(ranking, other, false) >= TOP_SCORES) {
            other->state = CLAIM_UNCHECKED;
        }
    }
}
