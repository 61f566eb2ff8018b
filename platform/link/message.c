#include "link/message.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exchange/entry_json.h"
#include "link/client.h"
#include "records/decimal.h"

#define LEVELS_MAX 6
#define NUMBER_DIGITS 18

/* Returns how many levels there are, or 0 if there are too many. */
static int split(char *topic, const char *levels[LEVELS_MAX])
{
    int count = 0;
    while (topic && count < LEVELS_MAX) {
        levels[count++] = strsep(&topic, "/");
    }
    return topic ? 0 : count;
}

static bool read_cabinet(struct message *message, const char *level)
{
    snprintf(message->cabinet, CABINET_ID_BYTES, "%s", level);
    return strspn(level, "0123456789abcdef") == CABINET_ID_BYTES - 1 &&
           !level[CABINET_ID_BYTES - 1];
}

static bool read_number(struct message *message, const char *level)
{
    size_t digits = strspn(level, DECIMAL_DIGITS);
    message->number = strtoull(level, NULL, 10);
    return digits > 0 && digits <= NUMBER_DIGITS && !level[digits] && level[0] != '0';
}

static bool is_printable(struct bytes text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] < ' ') {
            return false;
        }
    }
    return true;
}

/* A value that comes from a file or from `echo` ends in a line break. */
static void read_value(struct message *message, struct bytes payload)
{
    while (payload.size > 0 &&
           (payload.data[payload.size - 1] == '\n' || payload.data[payload.size - 1] == '\r')) {
        payload.size--;
    }
    if (payload.size >= SETTING_TEXT_BYTES || !is_printable(payload)) {
        snprintf(message->problem, SETTING_PROBLEM_BYTES, "must be one short line of text");
        return;
    }
    char text[SETTING_TEXT_BYTES] = "";
    memcpy(text, payload.data, payload.size);
    struct settings settings;
    enum setting setting = link_setting(message->setting);
    if (settings_set(&settings, setting, text, message->problem)) {
        memcpy(message->value, settings_text(&settings, setting), SETTING_TEXT_BYTES);
    }
}

static enum message_kind read_command(struct message *message, const char *key,
                                      struct bytes payload)
{
    message->setting = link_find_setting(key);
    if (message->setting >= 0 && payload.size > 0) {
        read_value(message, payload);
    }
    return message->setting < 0 ? MESSAGE_BAD : MESSAGE_COMMAND;
}

static enum message_kind read_claim(struct message *message, struct bytes payload)
{
    if (payload.size == 0 || payload.size > CLAIM_BYTES) {
        return payload.size ? MESSAGE_BAD_CLAIM : MESSAGE_WITHDRAWAL;
    }
    cJSON *json = cJSON_ParseWithLength((const char *)payload.data, payload.size);
    bool good = entry_from_json(json, &message->entry);
    cJSON_Delete(json);
    message->entry.score.id = group_entry_id(message->cabinet, &message->entry.score);
    return good ? MESSAGE_CLAIM : MESSAGE_BAD_CLAIM;
}

struct message message_read(const char *topic, struct bytes payload)
{
    struct message message = {.kind = MESSAGE_BAD};
    char copy[TOPIC_BYTES];
    const char *levels[LEVELS_MAX];
    int count = snprintf(copy, sizeof copy, "%s", topic) < TOPIC_BYTES ? split(copy, levels) : 0;
    if (count < 4 || strcmp(levels[0], "upright") != 0 || !read_cabinet(&message, levels[1])) {
        return message;
    }
    if (count == 4 && strcmp(levels[2], "set") == 0) {
        message.kind = read_command(&message, levels[3], payload);
    } else if (count == 4 && strcmp(levels[2], "replay") == 0 && read_number(&message, levels[3])) {
        message.kind = MESSAGE_REPLAY;
    } else if (count == 6 && strcmp(levels[2], "group") == 0 && read_number(&message, levels[5])) {
        snprintf(message.group, sizeof message.group, "%s", levels[3]);
        snprintf(message.rules, sizeof message.rules, "%s", levels[4]);
        message.kind = read_claim(&message, payload);
    }
    return message;
}
