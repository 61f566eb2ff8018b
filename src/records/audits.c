#include "records/audits.h"

#include <stdio.h>

static const char *const plain_names[AUDIT_PLAYS_BY_TIME] = {
    [AUDIT_COINS] = "coins",
    [AUDIT_COINS_BY_SLOT] = "coins.slot1",
    [AUDIT_COINS_BY_SLOT + 1] = "coins.slot2",
    [AUDIT_COINS_BY_SLOT + 2] = "coins.slot3",
    [AUDIT_COINS_BY_SLOT + 3] = "coins.slot4",
    [AUDIT_CREDITS_BOUGHT] = "credits_bought",
    [AUDIT_SERVICE_CREDITS] = "service_credits",
    [AUDIT_CREDITS_USED] = "credits_used",
    [AUDIT_REFUNDS] = "refunds",
    [AUDIT_CREDITS_CLEARED] = "credits_cleared",
    [AUDIT_TILTS] = "tilts",
    [AUDIT_PLAYS] = "plays",
    [AUDIT_CONTINUES] = "continues",
    [AUDIT_PLAY_SECONDS] = "play_seconds",
    [AUDIT_ON_SECONDS] = "on_seconds",
    [AUDIT_BOOTS] = "boots",
    [AUDIT_CRASHES] = "crashes",
    [AUDIT_INPUT_DROPS] = "input_drops",
};

void audits_add(struct audits *audits, int audit, int64_t amount)
{
    audits->period[audit] += amount;
    audits->lifetime[audit] += amount;
}

static void name_by_time(int band, char name[AUDIT_NAME_BYTES])
{
    if (band < PLAY_TIME_BANDS - 1) {
        snprintf(name, AUDIT_NAME_BYTES, "play_minutes.%d_to_%d", band, band + 1);
    } else {
        snprintf(name, AUDIT_NAME_BYTES, "play_minutes.%d_or_more", band);
    }
}

static bool name_by_game(enum audit total, int game, char name[AUDIT_NAME_BYTES])
{
    if (game >= games_count()) {
        return false;
    }
    snprintf(name, AUDIT_NAME_BYTES, "%s.%s", plain_names[total], games_at(game)->id);
    return true;
}

bool audit_name(int audit, char name[AUDIT_NAME_BYTES])
{
    if (audit >= AUDIT_CONTINUES_BY_GAME) {
        return name_by_game(AUDIT_CONTINUES, audit - AUDIT_CONTINUES_BY_GAME, name);
    }
    if (audit >= AUDIT_PLAYS_BY_GAME) {
        return name_by_game(AUDIT_PLAYS, audit - AUDIT_PLAYS_BY_GAME, name);
    }
    if (audit >= AUDIT_PLAYS_BY_TIME) {
        name_by_time(audit - AUDIT_PLAYS_BY_TIME, name);
    } else {
        snprintf(name, AUDIT_NAME_BYTES, "%s", plain_names[audit]);
    }
    return true;
}
