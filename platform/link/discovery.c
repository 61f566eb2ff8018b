#include "link/discovery.h"

#include <stdio.h>
#include <string.h>

static const struct entity {
    const char *component, *key, *name, *topic, *value, *device_class, *state_class, *unit;
} ENTITIES[DISCOVERY_ENTITIES] = {
    {"binary_sensor", "online", "Online", "online", "'ON' if value == 'yes' else 'OFF'",
     .device_class = "connectivity"},
    {"binary_sensor", "problem", "Problem", "status", "'ON' if value_json.problems else 'OFF'",
     .device_class = "problem"},
    {"sensor", "temperature", "Temperature", "status", "value_json.temperature", "temperature",
     "measurement", "°C"},
    {"sensor", "takings", "Takings", "audits", "value_json.takings.lifetime",
     .state_class = "total"},
    {"sensor", "cash_box", "Takings this period", "audits", .value = "value_json.takings.period"},
    {"sensor", "coins", "Coins", "audits", "value_json.coins.lifetime", .state_class = "total"},
    {"sensor", "plays", "Plays", "audits", "value_json.plays.lifetime", .state_class = "total"},

    /* In the order of link_setting. */
    {"text", "message", "Message", .topic = "status"},
    {"number", "volume", "Volume", "status", .unit = "%"},
    {"text", "open_hours", "Opening hours", .topic = "status"},
    {"text", "quiet_hours", "Quiet hours", .topic = "status"},
    {"text", "contest_name", "Contest name", .topic = "status"},
    {"text", "contest_seed", "Contest seed", .topic = "status"},
    {"text", "contest_mode", "Contest mode", .topic = "status"},
};

struct topic discovery_topic(const struct records *records, int entity)
{
    return topic_of("homeassistant/%s/%s/%s/config", ENTITIES[entity].component, records->id,
                    ENTITIES[entity].key);
}

static void add(cJSON *object, const char *name, const char *text)
{
    if (text) {
        cJSON_AddStringToObject(object, name, text);
    }
}

static void add_device(cJSON *config, const struct records *records)
{
    cJSON *device = cJSON_AddObjectToObject(config, "device");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(device, "identifiers"),
                         cJSON_CreateString(topic_of("upright_%s", records->id).text));
    add(device, "name", settings_text(&records->settings, SETTING_NAME));
    add(device, "model", "Upright");
    add(device, "sw_version", UPRIGHT_VERSION);
}

/* An empty message would only clear the topic, so an emptied field sends the default. */
static void add_control(cJSON *config, const struct records *records, enum setting setting)
{
    const struct setting_info *info = setting_info(setting);
    char name[SETTING_NAME_BYTES];
    setting_name(setting, name);
    add(config, "value_template", topic_of("{{ value_json.settings['%s'] }}", name).text);
    add(config, "command_topic", topic_of("upright/%s/set/%s", records->id, name).text);
    add(config, "entity_category", "config");
    if (info->kind == KIND_NUMBER) {
        cJSON_AddNumberToObject(config, "min", info->least);
        cJSON_AddNumberToObject(config, "max", info->most);
    } else {
        add(config, "command_template", topic_of("{{ value or '%s' }}", info->initial).text);
    }
}

static void add_sensor(cJSON *config, const struct records *records, const struct entity *entity)
{
    const char *currency = settings_given(&records->settings, SETTING_CURRENCY);
    add(config, "value_template", topic_of("{{ %s }}", entity->value).text);
    add(config, "device_class", entity->device_class);
    add(config, "state_class", entity->state_class);
    if (*currency && strstr(entity->value, "takings")) {
        add(config, "device_class", "monetary");
        add(config, "unit_of_measurement", currency);
    }
    if (strstr(entity->value, "problems")) {
        add(config, "json_attributes_topic", topic_of("upright/%s/status", records->id).text);
        add(config, "json_attributes_template", "{{ {'problems': value_json.problems} | tojson }}");
    }
}

/* The totals of a cabinet that is switched off are still true; its status is not. */
cJSON *discovery_config(const struct records *records, int index)
{
    const struct entity *entity = &ENTITIES[index];
    if (index >= DISCOVERY_SENSORS && !settings_number(&records->settings, SETTING_CONTROL)) {
        return NULL;
    }
    cJSON *config = cJSON_CreateObject();
    add(config, "name", entity->name);
    add(config, "unique_id", topic_of("upright_%s_%s", records->id, entity->key).text);
    add(config, "state_topic", topic_of("upright/%s/%s", records->id, entity->topic).text);
    add(config, "unit_of_measurement", entity->unit);
    if (strcmp(entity->topic, "status") == 0) {
        add(config, "availability_topic", topic_of("upright/%s/online", records->id).text);
        add(config, "payload_available", "yes");
        add(config, "payload_not_available", "no");
    }
    if (index < DISCOVERY_SENSORS) {
        add_sensor(config, records, entity);
    } else {
        add_control(config, records, link_setting(index - DISCOVERY_SENSORS));
    }
    add_device(config, records);
    return config;
}
