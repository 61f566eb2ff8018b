/* The money that was taken, when plays and money came, and the periods that were collected. */
#pragma once

#include "records/audits.h"
#include "records/calendar.h"
#include "records/currency.h"

#define LEDGER_CURRENCIES 4
#define LEDGER_DAYS 35
#define LEDGER_COLLECTIONS 24

/* In thousandths of one currency, each coin at the value that it had when it fell. */
struct takings {
    char currency[CURRENCY_BYTES];
    int64_t period, lifetime;
    int64_t unspent;                                /* paid for the credits that are held */
    int64_t by_game[GAMES_MAX], by_hour[DAY_HOURS]; /* in this period */
};

/* A date on which the currency was changed has one of these for each. */
struct ledger_day {
    int date;
    int64_t plays;
    struct amount takings;
};

/* A period that has been closed. */
struct collection {
    int64_t number;       /* the cabinet's first is 1 */
    int64_t began, ended; /* stamps */
    int64_t coins, plays, service_credits, lifetime_coins;
    struct amount takings[LEDGER_CURRENCIES];
    int takings_count;
};

/* Each list has its newest first, and drops its oldest when it is full. */
struct ledger {
    struct takings takings[LEDGER_CURRENCIES];
    struct ledger_day days[LEDGER_DAYS]; /* those that had a coin or a play */
    struct collection collections[LEDGER_COLLECTIONS];
    int takings_count, day_count, collection_count;

    int64_t period_began; /* a stamp */
    int64_t plays_by_hour[DAY_HOURS];
};

/* Zeroes if nothing was ever taken in that currency. */
struct takings ledger_takings(const struct ledger *ledger, const char *currency);

/* The same to be changed, as the newest. */
struct takings *ledger_open_takings(struct ledger *ledger, const char *currency);

/* What comes while the time is unknown belongs to no day and no hour. */
void ledger_add_coin(struct ledger *ledger, struct amount value, struct local_time now);
void ledger_add_plays(struct ledger *ledger, int plays, struct local_time now);

/* `part` of the `whole` that is held was spent on that game, or on none if it is -1. */
void ledger_spend(struct ledger *ledger, int game, int64_t part, int64_t whole);

/* The present period as it would be collected now. */
struct collection ledger_period(const struct ledger *ledger, const struct audits *audits,
                                struct local_time now);

/* Begins a new period. Collecting also keeps the old one. */
void ledger_reset_period(struct ledger *ledger, struct audits *audits, struct local_time now);
void ledger_collect(struct ledger *ledger, struct audits *audits, struct local_time now);

/* For a restore: no lifetime takings fall, and what is unspent stays the cabinet's. */
void ledger_merge(struct ledger *backup, const struct ledger *present);
