#include "exchange/outgoing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "exchange/folder.h"
#include "storage/copy.h"
#include "storage/replays.h"

/* With those that the network can change. A setting that is not listed never reaches the link. */
static const enum setting TOLD[] = {
    SETTING_NAME,        SETTING_CURRENCY,     SETTING_LIVES,   SETTING_DIFFICULTY,
    SETTING_MAX_MINUTES, SETTING_HIDDEN_GAMES, SETTING_BROKER,  SETTING_USER,
    SETTING_PASSWORD,    SETTING_GROUP,        SETTING_CONTROL,
};

bool outgoing_write_health(const char *folder, const struct health *health)
{
    cJSON *json = cJSON_CreateObject(), *problems = cJSON_AddArrayToObject(json, "problems");
    for (int i = 0; i < HEALTH_PROBLEMS && *health->problems[i]; i++) {
        cJSON_AddItemToArray(problems, cJSON_CreateString(health->problems[i]));
    }
    cJSON_AddItemToObject(json, "temperature",
                          health->temperature_celsius
                              ? cJSON_CreateNumber(health->temperature_celsius)
                              : cJSON_CreateNull());
    cJSON_AddBoolToObject(json, "closed", health->closed);
    cJSON_AddNumberToObject(json, "batch", health->batch);
    return exchange_write_json(path_of("%s/" EXCHANGE_HEALTH, folder).text, json);
}

static void select_records(struct records *told, const struct records *records)
{
    for (int i = 0; i < COUNT_OF(TOLD) + LINK_SETTINGS; i++) {
        enum setting setting = i < COUNT_OF(TOLD) ? TOLD[i] : link_setting(i - COUNT_OF(TOLD));
        told->settings.values[setting] = records->settings.values[setting];
    }
    memcpy(told->id, records->id, sizeof told->id);
    memcpy(told->group_removals, records->group_removals, sizeof told->group_removals);
    told->scores = records->scores;
    told->audits = records->audits;
    told->ledger = records->ledger;
    told->contest = records->contest;
}

static bool write_told(const char *folder, const struct records *records)
{
    struct state state;
    state_init(&state);
    select_records(&state.records, records);
    struct bytes copy = copy_encode(&state);
    bool written = copy.data &&
                   exchange_write(path_of("%s/" EXCHANGE_RECORDS, folder).text, copy, SHARED_MODE);
    free(copy.data);
    return written;
}

/* For the system's network, and not for the link. */
static bool write_wifi(const char *folder, const struct settings *settings)
{
    char text[2 * SETTING_TEXT_BYTES + 1];
    int length = snprintf(text, sizeof text, "%s\n%s\n", settings_given(settings, SETTING_WIFI),
                          settings_given(settings, SETTING_WIFI_PASSWORD));
    return exchange_write(path_of("%s/" EXCHANGE_WIFI, folder).text,
                          (struct bytes){(uint8_t *)text, (size_t)length}, S_IRUSR | S_IWUSR);
}

static void copy_replay(const char *folder, const char *state_dir, uint64_t id)
{
    struct path path = exchange_replay_path(folder, FROM_CABINET, id);
    if (file_exists(path.text)) {
        return;
    }
    struct bytes file =
        file_read(exchange_replay_path(state_dir, REPLAYS_FOLDER, id).text, EXCHANGE_REPLAY_BYTES);
    if (file.data) {
        exchange_write(path.text, file, SHARED_MODE);
    }
    free(file.data);
}

static bool has_score(const void *scores, uint64_t id)
{
    return scores_find(scores, id);
}

bool outgoing_write_records(const char *folder, const char *state_dir,
                            const struct records *records)
{
    struct group_rules rules[GROUP_TABLES];
    for (int i = group_list_rules(records, rules) - 1; i >= 0; i--) {
        const struct score_table *table = scores_table(&records->scores, rules[i].table);
        for (int rank = 0; rank < table->count; rank++) {
            copy_replay(folder, state_dir, table->entries[rank].id);
        }
    }
    exchange_prune(folder, FROM_CABINET, has_score, &records->scores);
    return write_wifi(folder, &records->settings) && write_told(folder, records);
}

void outgoing_withdraw(const char *folder)
{
    unlink(path_of("%s/" EXCHANGE_RECORDS, folder).text);
    unlink(path_of("%s/" EXCHANGE_WIFI, folder).text);
}
