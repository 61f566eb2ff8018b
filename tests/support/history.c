#include "support/history.h"

static void trade(struct records *records, struct local_time now)
{
    for (now.hour = 0; now.hour < DAY_HOURS; now.hour++) {
        const char *currency = now.hour == 0 && now.day == HISTORY_END.day - 1 ? "CHF" : "EUR";
        int game = now.hour % games_count(), plays = 5 + now.hour * now.day % 23;
        ledger_add_coin(&records->ledger, amount_of(currency, (int64_t)plays * 500), now);
        ledger_add_plays(&records->ledger, plays, now);
        ledger_spend(&records->ledger, game, 9, 10);
        audits_add(&records->audits, AUDIT_PLAYS, plays);
        audits_add(&records->audits, AUDIT_PLAYS_BY_GAME + game, plays);
    }
}

void history_fill(struct records *records)
{
    for (struct local_time now = {.year = HISTORY_END.year, .month = 1};
         now.month <= HISTORY_END.month; now.month++) {
        for (now.day = 1; now.day <= HISTORY_END.day; now.day++) {
            if (now.day % 2) {
                ledger_collect(&records->ledger, &records->audits, now);
            }
            trade(records, now);
        }
    }
    records->revision++;
}
