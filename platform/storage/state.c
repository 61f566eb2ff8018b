#include "storage/state.h"

#include <inttypes.h>
#include <string.h>

#define MEMBER(member) offsetof(struct state, member), sizeof((struct state *)NULL)->member

static const struct fact FACTS[] = {
    {"revision", MEMBER(records.revision), FACT_UINT64},
    {"id", MEMBER(records.id), FACT_TEXT},
    {"credits", MEMBER(records.money.credits), FACT_INT},
    {"coins", MEMBER(records.money.coins), FACT_INT},
    {"at_risk", MEMBER(records.money.at_risk), FACT_INT},
    {"refunded", MEMBER(records.money.refunded), FACT_INT},
    {"meter_pulses", MEMBER(records.money.meter_pulses), FACT_INT},
    {"bonus_coins", MEMBER(records.money.bonus_coins), FACT_INT},
    {"bonus_credits", MEMBER(records.money.bonus_credits), FACT_INT},
    {"period_began", MEMBER(records.ledger.period_began), FACT_UINT64},
    {"announce_result", MEMBER(records.results.announce), FACT_FLAG},
    {"last_score", MEMBER(records.scores.last_id), FACT_UINT64},
    {"pin_failures", MEMBER(records.pin_failures), FACT_INT},
    {"switch_pin_failures", MEMBER(records.switch_pin_failures), FACT_INT},
    {"price_unknown", MEMBER(records.price_unknown), FACT_FLAG},
    {"lost", MEMBER(records.lost), FACT_FLAG},
    {"group_removals", MEMBER(records.group_removals), FACT_TEXT},
    {"running_boot", MEMBER(running_boot), FACT_TEXT},
};

const struct fact *state_fact(int index)
{
    return index < COUNT_OF(FACTS) ? &FACTS[index] : NULL;
}

void state_init(struct state *state)
{
    memset(state, 0, sizeof *state);
    records_init(&state->records);
}

bool state_needs_replay(const struct state *state, uint64_t id)
{
    const struct unfinished_game *unfinished = &state->records.unfinished;
    char row[48];
    snprintf(row, sizeof row, "score %" PRIu64 " ", id);
    return scores_find(&state->records.scores, id) || strstr(state->unknown_rows, row) ||
           (unfinished->exists && unfinished->score.id == id);
}
