#include "records/ledger.h"

#include <string.h>

/* Moves each item before `last` down by one, which leaves the first free. */
#define SHIFT_DOWN(items, last) memmove((items) + 1, items, (size_t)(last) * sizeof *(items))

static int find_takings(const struct ledger *ledger, const char *currency)
{
    int index = 0;
    while (index < ledger->takings_count &&
           strcmp(ledger->takings[index].currency, currency) != 0) {
        index++;
    }
    return index;
}

struct takings ledger_takings(const struct ledger *ledger, const char *currency)
{
    int index = find_takings(ledger, currency);
    struct takings none = {0};
    memcpy(none.currency, amount_of(currency, 0).currency, CURRENCY_BYTES);
    return index < ledger->takings_count ? ledger->takings[index] : none;
}

struct takings *ledger_open_takings(struct ledger *ledger, const char *currency)
{
    struct takings takings = ledger_takings(ledger, currency);
    int index = min_int(find_takings(ledger, currency), LEDGER_CURRENCIES - 1);
    ledger->takings_count = max_int(ledger->takings_count, index + 1);
    SHIFT_DOWN(ledger->takings, index);
    ledger->takings[0] = takings;
    return &ledger->takings[0];
}

/* `currency` is NULL for plays, which any row of that date can take. */
static struct ledger_day *open_day(struct ledger *ledger, int date, const char *currency)
{
    for (int i = 0; i < ledger->day_count; i++) {
        struct ledger_day *day = &ledger->days[i];
        if (day->date == date && (!currency || day->takings.thousandths == 0 ||
                                  strcmp(day->takings.currency, currency) == 0)) {
            return day;
        }
    }
    ledger->day_count = min_int(ledger->day_count + 1, LEDGER_DAYS);
    SHIFT_DOWN(ledger->days, ledger->day_count - 1);
    ledger->days[0] = (struct ledger_day){.date = date};
    return &ledger->days[0];
}

void ledger_add_coin(struct ledger *ledger, struct amount value, struct local_time now)
{
    struct takings *takings = ledger_open_takings(ledger, value.currency);
    takings->period += value.thousandths;
    takings->lifetime += value.thousandths;
    takings->unspent += value.thousandths;
    if (now.year) {
        takings->by_hour[now.hour] += value.thousandths;
        struct ledger_day *day = open_day(ledger, local_time_date(now), value.currency);
        day->takings = amount_of(value.currency, day->takings.thousandths + value.thousandths);
    }
}

void ledger_add_plays(struct ledger *ledger, int plays, struct local_time now)
{
    if (now.year) {
        ledger->plays_by_hour[now.hour] += plays;
        open_day(ledger, local_time_date(now), NULL)->plays += plays;
    }
}

/* A share is rounded down to the currency's smallest unit, and the last one takes what is left. */
void ledger_spend(struct ledger *ledger, int game, int64_t part, int64_t whole)
{
    for (int i = 0; i < ledger->takings_count; i++) {
        struct takings *takings = &ledger->takings[i];
        int64_t share = takings->unspent;
        if (part < whole) {
            share = share / whole * part + share % whole * part / whole;
            share -= share % currency_step(takings->currency);
        }
        takings->unspent -= share;
        if (game >= 0) {
            takings->by_game[game] += share;
        }
    }
}

struct collection ledger_period(const struct ledger *ledger, const struct audits *audits,
                                struct local_time now)
{
    struct collection period = {
        .number = ledger->collection_count ? ledger->collections[0].number + 1 : 1,
        .began = ledger->period_began,
        .ended = local_time_stamp(now),
        .coins = audits->period[AUDIT_COINS],
        .plays = audits->period[AUDIT_PLAYS],
        .service_credits = audits->period[AUDIT_SERVICE_CREDITS],
        .lifetime_coins = audits->lifetime[AUDIT_COINS],
    };
    for (int i = 0; i < ledger->takings_count; i++) {
        const struct takings *takings = &ledger->takings[i];
        if (takings->period > 0) {
            period.takings[period.takings_count++] = amount_of(takings->currency, takings->period);
        }
    }
    return period;
}

void ledger_reset_period(struct ledger *ledger, struct audits *audits, struct local_time now)
{
    memset(audits->period, 0, sizeof audits->period);
    memset(ledger->plays_by_hour, 0, sizeof ledger->plays_by_hour);
    for (int i = 0; i < ledger->takings_count; i++) {
        struct takings *takings = &ledger->takings[i];
        takings->period = 0;
        memset(takings->by_game, 0, sizeof takings->by_game);
        memset(takings->by_hour, 0, sizeof takings->by_hour);
    }
    ledger->period_began = local_time_stamp(now);
}

void ledger_collect(struct ledger *ledger, struct audits *audits, struct local_time now)
{
    struct collection period = ledger_period(ledger, audits, now);
    ledger->collection_count = min_int(ledger->collection_count + 1, LEDGER_COLLECTIONS);
    SHIFT_DOWN(ledger->collections, ledger->collection_count - 1);
    ledger->collections[0] = period;
    ledger_reset_period(ledger, audits, now);
}

void ledger_merge(struct ledger *backup, const struct ledger *present)
{
    ledger_spend(backup, -1, 1, 1);
    for (int i = present->takings_count - 1; i >= 0; i--) {
        const struct takings *own = &present->takings[i];
        struct takings *merged = ledger_open_takings(backup, own->currency);
        merged->lifetime = merged->lifetime > own->lifetime ? merged->lifetime : own->lifetime;
        merged->unspent = own->unspent;
    }
}
