#include "link/report_json.h"

#include <stdio.h>
#include <string.h>

#include "core/link.h"

#define NOT_RUNNING "the game is not running"

static void add_copy(cJSON *object, const cJSON *from, const char *name)
{
    cJSON *copy = cJSON_Duplicate(cJSON_GetObjectItem(from, name), true);
    cJSON_AddItemToObject(object, name, copy ? copy : cJSON_CreateNull());
}

cJSON *report_status(const struct records *records, const cJSON *health, bool running)
{
    cJSON *status = cJSON_CreateObject();
    cJSON_AddStringToObject(status, "id", records->id);
    cJSON_AddStringToObject(status, "name", settings_text(&records->settings, SETTING_NAME));
    cJSON_AddStringToObject(status, "version", UPRIGHT_VERSION);
    if (running && health) {
        add_copy(status, health, "problems");
    } else {
        cJSON_AddItemToArray(cJSON_AddArrayToObject(status, "problems"),
                             cJSON_CreateString(NOT_RUNNING));
    }
    add_copy(status, health, "temperature");
    add_copy(status, health, "closed");
    cJSON *settings = cJSON_AddObjectToObject(status, "settings");
    for (int i = 0; i < LINK_SETTINGS; i++) {
        char name[SETTING_NAME_BYTES];
        setting_name(link_setting(i), name);
        cJSON_AddStringToObject(settings, name, settings_text(&records->settings, link_setting(i)));
    }
    return status;
}

static void add_takings(cJSON *audits, const char *name, struct takings takings)
{
    char text[AMOUNT_TEXT_BYTES];
    cJSON *pair = cJSON_AddObjectToObject(audits, name);
    cJSON_AddRawToObject(pair, "period",
                         amount_number(amount_of(takings.currency, takings.period), text));
    cJSON_AddRawToObject(pair, "lifetime",
                         amount_number(amount_of(takings.currency, takings.lifetime), text));
    cJSON_AddItemToObject(pair, "currency",
                          *takings.currency ? cJSON_CreateString(takings.currency)
                                            : cJSON_CreateNull());
}

cJSON *report_audits(const struct records *records, const struct audits *counts)
{
    cJSON *audits = cJSON_CreateObject();
    char name[AUDIT_NAME_BYTES];
    for (int audit = 0; audit < AUDIT_COUNT; audit++) {
        if (audit_name(audit, name)) {
            cJSON *pair = cJSON_AddObjectToObject(audits, name);
            cJSON_AddNumberToObject(pair, "period", (double)counts->period[audit]);
            cJSON_AddNumberToObject(pair, "lifetime", (double)counts->lifetime[audit]);
        }
    }
    const char *present = settings_given(&records->settings, SETTING_CURRENCY);
    add_takings(audits, "takings", ledger_takings(&records->ledger, present));
    for (int i = 0; i < records->ledger.takings_count; i++) {
        const struct takings *earlier = &records->ledger.takings[i];
        if (strcmp(earlier->currency, present) != 0) {
            snprintf(name, sizeof name, "takings.%s",
                     *earlier->currency ? earlier->currency : "none");
            add_takings(audits, name, *earlier);
        }
    }
    return audits;
}

static cJSON *score_row(struct table_key key, int rank, const struct score *score)
{
    char mode[SCORE_MODE_BYTES];
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "game", games_at(key.game)->id);
    cJSON_AddStringToObject(row, "mode",
                            key.class == CLASS_CONTEST ? "contest" : table_mode_id(key, mode));
    cJSON_AddNumberToObject(row, "rank", rank + 1);
    cJSON_AddStringToObject(row, "initials", score->initials);
    cJSON_AddNumberToObject(row, "score", score->points);
    cJSON_AddNumberToObject(row, "level", score->level);
    return row;
}

cJSON *report_scores(const struct records *records)
{
    cJSON *rows = cJSON_CreateArray();
    for (struct table_key key = TABLE_START; table_next(&key);) {
        const struct score_table *table = scores_table(&records->scores, key);
        for (int rank = 0; rank < table->count; rank++) {
            cJSON_AddItemToArray(rows, score_row(key, rank, &table->entries[rank]));
        }
    }
    return rows;
}
