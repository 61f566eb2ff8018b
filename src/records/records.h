/*
 * All that the cabinet remembers through a power cut, as plain data. Storage writes a revision
 * whole or not at all, so a coin, its credit and its audit can never part.
 */
#pragma once

#include "controls/setup.h"
#include "records/contest.h"
#include "records/ledger.h"

#define CABINET_ID_BYTES 17
#define GROUP_REMOVALS 32
#define GROUP_REMOVAL_BYTES 9

struct money {
    int credits;
    int coins;        /* paid toward the next credit */
    int at_risk;      /* credits spent on the game under way, to refund if it is cut off */
    int refunded;     /* how many of `credits` are refunds, which are not refunded again */
    int meter_pulses; /* owed to the coin meter */

    /* Toward the bonus: the coins exchanged since a game last started, and what they bought. */
    int bonus_coins, bonus_credits;
};

/* The game under way as it was last saved, to be counted at the next start if it is cut off. */
struct unfinished_game {
    bool exists;
    struct table_key table;
    struct score score; /* its id is 0 if no replay was stored for it */
};

struct records {
    uint64_t revision;         /* whoever changes anything below adds 1 */
    char id[CABINET_ID_BYTES]; /* made at random with the storage */
    struct settings settings;
    struct scores scores;
    struct money money;
    struct unfinished_game unfinished;
    struct audits audits;
    struct ledger ledger;
    struct contest contest;
    struct contest_results results;
    struct control_setup controls;
    char group_removals[GROUP_REMOVALS * GROUP_REMOVAL_BYTES + 1]; /* see group_remove */
    int pin_failures;        /* wrong guesses in a row at the pad that a long press opens */
    int switch_pin_failures; /* the same at the pad that the test switch opens */
    bool price_unknown;      /* no credit is sold until the file or the menu gives a price */
    bool lost;               /* earlier records were lost, and the owner has not yet seen that */
};

/* A new cabinet's. */
void records_init(struct records *records);

/* Takes away all credit, and audits it as cleared; what was at risk is refunded first. */
void records_clear_money(struct records *records);

/* Stops both free play and the sale of credit, until someone gives a price. */
void records_forget_price(struct records *records);

/* Takes out what a backup must not bring back: the money and the game under way. */
void records_prepare_backup(struct records *records);

/*
 * Makes a backup's records fit to replace `present`. The money, the game under way and the wrong
 * guesses stay the cabinet's, and so does its id if the backup has none. No lifetime audit falls,
 * and each score's id rises by present->scores.last_id.
 */
void records_prepare_restore(struct records *backup, const struct records *present);

/*
 * Makes them `present` with the backup's settings, but for those that belong to one cabinet: its
 * name, its PIN, its login, its contest, and what depends on its screen, its sound card and its
 * wiring.
 */
void records_prepare_settings_copy(struct records *backup, const struct records *present);
