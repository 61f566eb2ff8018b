/*
 * Any bytes as messages from the broker: a topic, a payload, and so on, with zeros between. Claims
 * go into a table. The same bytes are then read as the link's news, as the cabinet would.
 */
#include "draw/font.h"
#include "exchange/news.h"
#include "fuzz.h"
#include "link/message.h"
#include "link/ranking.h"

static struct ranking ranking;

static void check_entry(const struct group_entry *entry)
{
    require(font_covers(entry->name) && font_covers(entry->score.initials));
    require(entry->score.points > 0 && (entry->score.id & GROUP_ID_BIT));
}

static void take(const struct message *message)
{
    if (message->kind == MESSAGE_COMMAND) {
        struct settings settings;
        enum setting setting = link_setting(message->setting);
        require(!setting_is_about_coins(setting) && setting != SETTING_PIN);
        require(!*message->value || settings_set(&settings, setting, message->value, NULL));
    } else if (message->kind == MESSAGE_CLAIM) {
        struct claim claim = {.number = message->number, .entry = message->entry};
        memcpy(claim.cabinet, message->cabinet, CABINET_ID_BYTES);
        check_entry(&claim.entry);
        ranking_enter(&ranking, &claim);
        require(ranking.count <= RANKING_CLAIMS);
    }
}

static void read_as_news(struct bytes text)
{
    static struct records records;
    static struct news news;
    if (!*records.settings.values[SETTING_GROUP].text) {
        records_init(&records);
        settings_set(&records.settings, SETTING_GROUP, "g", NULL);
    }
    news_read(&news, text, &records);
    for (const struct group_table *table = news.group.tables;
         table < news.group.tables + news.group.count; table++) {
        for (int rank = 0; rank < table->count; rank++) {
            check_entry(&table->entries[rank]);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = (char *)fuzz_copy(data, size), *end = text + size;
    ranking.count = 0;
    for (char *topic = text; topic + strlen(topic) < end;) {
        char *payload = topic + strlen(topic) + 1;
        struct message message =
            message_read(topic, (struct bytes){(uint8_t *)payload, strlen(payload)});
        take(&message);
        message = message_read(topic, (struct bytes){(uint8_t *)payload, (size_t)(end - payload)});
        take(&message);
        topic = payload + strlen(payload) + (payload + strlen(payload) < end);
    }
    read_as_news((struct bytes){(uint8_t *)text, size});
    free(text);
    return 0;
}
