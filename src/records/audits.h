/* The bookkeeping. Each count is kept for the period, which the operator resets, and for life. */
#pragma once

#include "controls/control.h"
#include "games/games.h"

#define AUDIT_NAME_BYTES 64

/* Games are counted by length: under 1 minute, under 2, and so on; the last band has the rest. */
#define PLAY_TIME_BANDS 8

enum audit {
    AUDIT_COINS,
    AUDIT_COINS_BY_SLOT,
    AUDIT_CREDITS_BOUGHT = AUDIT_COINS_BY_SLOT + COIN_SLOTS,
    AUDIT_SERVICE_CREDITS,
    AUDIT_CREDITS_USED,
    AUDIT_REFUNDS,
    AUDIT_CREDITS_CLEARED, /* held, then taken away: by the operator, or with damaged storage */
    AUDIT_TILTS,
    AUDIT_PLAYS,
    AUDIT_CONTINUES,
    AUDIT_PLAY_SECONDS,
    AUDIT_ON_SECONDS,
    AUDIT_BOOTS,
    AUDIT_CRASHES,
    AUDIT_INPUT_DROPS, /* times that the kernel discarded input, which may have held a coin */
    AUDIT_PLAYS_BY_TIME,
    AUDIT_PLAYS_BY_GAME = AUDIT_PLAYS_BY_TIME + PLAY_TIME_BANDS,
    AUDIT_CONTINUES_BY_GAME = AUDIT_PLAYS_BY_GAME + GAMES_MAX,
    AUDIT_COUNT = AUDIT_CONTINUES_BY_GAME + GAMES_MAX
};

struct audits {
    int64_t period[AUDIT_COUNT], lifetime[AUDIT_COUNT];
};

/* `audit` is an enum audit, plus the slot, band or game for those that are counted by one. */
void audits_add(struct audits *audits, int audit, int64_t amount);

/* Its name in storage and in CSV; false for the place of a game that does not exist. */
bool audit_name(int audit, char name[AUDIT_NAME_BYTES]);
