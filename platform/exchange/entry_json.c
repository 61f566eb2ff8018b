#include "exchange/entry_json.h"

#include <stdio.h>
#include <string.h>

#include "records/replay.h"

cJSON *entry_to_json(const struct group_entry *entry)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", entry->name);
    cJSON_AddStringToObject(json, "initials", entry->score.initials);
    cJSON_AddNumberToObject(json, "score", entry->score.points);
    cJSON_AddNumberToObject(json, "level", entry->score.level);
    cJSON_AddNumberToObject(json, "lives", entry->score.lives);
    cJSON_AddNumberToObject(json, "ticks", entry->score.ticks);
    return json;
}

const char *json_text(const cJSON *object, const char *name)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, name));
    return text ? text : "";
}

int json_count(const cJSON *object, const char *name)
{
    double number = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(object, name));
    return number >= 0 && number <= INT32_MAX && number == (int)number ? (int)number : -1;
}

/* Small letters are drawn as capitals, and so would slip past the block list. */
static bool read_initials(const char *text, char initials[INITIALS_LENGTH + 1])
{
    for (const char *at = text; *at; at++) {
        if (*at < ' ' || *at > 'Z') {
            return false;
        }
    }
    return *text && snprintf(initials, INITIALS_LENGTH + 1, "%s", text) <= INITIALS_LENGTH;
}

static bool read_name(const char *text, char name[GROUP_NAME_BYTES])
{
    struct setting_value value;
    return setting_spell(setting_info(SETTING_NAME), text, &value) &&
           snprintf(name, GROUP_NAME_BYTES, "%s", value.text) < GROUP_NAME_BYTES;
}

bool entry_from_json(const cJSON *json, struct group_entry *entry)
{
    *entry = (struct group_entry){.score = {.points = json_count(json, "score"),
                                            .level = json_count(json, "level"),
                                            .lives = json_count(json, "lives"),
                                            .ticks = json_count(json, "ticks")}};
    const struct score *score = &entry->score;
    return score->points > 0 && score->level >= 0 && score->lives >= 0 && score->ticks > 0 &&
           score->ticks <= REPLAY_TICKS &&
           read_initials(json_text(json, "initials"), entry->score.initials) &&
           read_name(json_text(json, "name"), entry->name);
}
