#include "exchange/news.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exchange/entry_json.h"

cJSON *news_begin(enum link_state state, const struct commands *commands)
{
    cJSON *news = cJSON_CreateObject();
    cJSON_AddStringToObject(news, "state", link_state_name(state));
    cJSON_AddNumberToObject(news, "batch", commands->batch);
    cJSON *set = cJSON_AddObjectToObject(news, "set");
    for (int i = 0; i < LINK_SETTINGS; i++) {
        char name[SETTING_NAME_BYTES];
        setting_name(link_setting(i), name);
        if (*commands->values[i]) {
            cJSON_AddStringToObject(set, name, commands->values[i]);
        }
    }
    cJSON_AddObjectToObject(news, "tables");
    return news;
}

cJSON *news_add_table(cJSON *news, const struct group_rules *rules)
{
    return cJSON_AddArrayToObject(cJSON_GetObjectItem(news, "tables"), rules->name);
}

void news_add_entry(cJSON *table, const struct group_entry *entry)
{
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, entry->score.id);
    cJSON *json = entry_to_json(entry);
    cJSON_AddStringToObject(json, "id", id);
    cJSON_AddItemToArray(table, json);
}

static enum link_state read_state(const char *name)
{
    for (enum link_state state = LINK_CONNECTING; state < LINK_STATES; state++) {
        if (strcmp(name, link_state_name(state)) == 0) {
            return state;
        }
    }
    return LINK_CONNECTING;
}

static void read_commands(struct commands *commands, const cJSON *json)
{
    commands->batch = max_int(json_count(json, "batch"), 0);
    for (int i = 0; i < LINK_SETTINGS; i++) {
        char name[SETTING_NAME_BYTES];
        setting_name(link_setting(i), name);
        snprintf(commands->values[i], SETTING_TEXT_BYTES, "%s",
                 json_text(cJSON_GetObjectItem(json, "set"), name));
    }
}

static void read_table(struct group_table *table, const cJSON *entries,
                       const struct records *records)
{
    table->count = 0;
    for (const cJSON *json = entries ? entries->child : NULL; json && table->count < TOP_SCORES;
         json = json->next) {
        struct group_entry *entry = &table->entries[table->count];
        bool good = entry_from_json(json, entry);
        entry->score.id = GROUP_ID_BIT | strtoull(json_text(json, "id"), NULL, 10);
        table->count += good && !group_is_removed(records, entry->score.id);
    }
}

void news_read(struct news *news, struct bytes text, const struct records *records)
{
    cJSON *json = cJSON_ParseWithLength((const char *)text.data, text.size);
    news->state = read_state(json_text(json, "state"));
    read_commands(&news->commands, json);
    struct group_rules rules[GROUP_TABLES];
    int count = group_list_rules(records, rules);
    news->group.count = 0;
    for (int i = 0; i < count; i++) {
        struct group_table *table = &news->group.tables[news->group.count];
        table->key = rules[i].table;
        read_table(table, cJSON_GetObjectItem(cJSON_GetObjectItem(json, "tables"), rules[i].name),
                   records);
        news->group.count += table->count > 0;
    }
    cJSON_Delete(json);
}
