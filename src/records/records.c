#include "records/records.h"

#include <string.h>

void records_init(struct records *records)
{
    memset(records, 0, sizeof *records);
    settings_init(&records->settings);
}

void records_clear_money(struct records *records)
{
    audits_add(&records->audits, AUDIT_REFUNDS, records->money.at_risk);
    audits_add(&records->audits, AUDIT_CREDITS_CLEARED,
               records->money.credits + records->money.at_risk);
    records->money = (struct money){.meter_pulses = records->money.meter_pulses};
    ledger_spend(&records->ledger, -1, 1, 1);
}

void records_forget_price(struct records *records)
{
    settings_set(&records->settings, SETTING_FREE_PLAY, "no", NULL);
    records->price_unknown = true;
}

void records_prepare_backup(struct records *records)
{
    records_clear_money(records);
    records->money = (struct money){0};
    records->unfinished = (struct unfinished_game){0};
}

static void renumber(struct scores *scores, uint64_t by)
{
    for (struct table_key key = TABLE_START; table_next(&key);) {
        struct score_table *table = scores_table(scores, key);
        for (int rank = 0; rank < table->count; rank++) {
            table->entries[rank].id += by;
        }
    }
    scores->last_id += by;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* A backup counts its credits as cleared, but the cabinet may have spent them or hold them yet. */
static void merge_lifetime(int64_t *counts, const struct records *present)
{
    const int64_t *own = present->audits.lifetime;
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        counts[audit] = larger(counts[audit], own[audit]);
    }
    int64_t gone = counts[AUDIT_CREDITS_BOUGHT] + counts[AUDIT_SERVICE_CREDITS] +
                   counts[AUDIT_REFUNDS] - counts[AUDIT_CREDITS_USED] - present->money.credits;
    if (gone < counts[AUDIT_CREDITS_CLEARED]) {
        counts[AUDIT_CREDITS_CLEARED] = larger(gone, own[AUDIT_CREDITS_CLEARED]);
    }
}

void records_prepare_restore(struct records *backup, const struct records *present)
{
    renumber(&backup->scores, present->scores.last_id);
    merge_lifetime(backup->audits.lifetime, present);
    ledger_merge(&backup->ledger, &present->ledger);
    backup->money = present->money;
    backup->unfinished = present->unfinished;
    backup->pin_failures = present->pin_failures;
    backup->switch_pin_failures = present->switch_pin_failures;
    backup->lost = present->lost;
    if (!backup->id[0]) {
        memcpy(backup->id, present->id, sizeof backup->id);
    }
    backup->revision = present->revision + 1;
}

static bool belongs_to_one_cabinet(enum setting setting)
{
    return setting == SETTING_NAME || setting == SETTING_PIN || setting == SETTING_COIN_INPUTS ||
           setting == SETTING_SOUND_DEVICE || setting == SETTING_USER ||
           setting == SETTING_PASSWORD || strcmp(setting_info(setting)->section, "display") == 0 ||
           strcmp(setting_info(setting)->section, "contest") == 0;
}

void records_prepare_settings_copy(struct records *backup, const struct records *present)
{
    struct settings settings = backup->settings;
    bool price_unknown = backup->price_unknown;
    *backup = *present;
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (!belongs_to_one_cabinet(setting)) {
            backup->settings.values[setting] = settings.values[setting];
        }
    }
    backup->price_unknown = price_unknown;
    backup->revision++;
}
