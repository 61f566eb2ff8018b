#include "link/link.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "exchange/entry_json.h"
#include "exchange/folder.h"
#include "log.h"
#include "storage/copy.h"

#define FILES_NS (LINK_STEP_MS * NS_PER_MS)

static bool allows_control(const struct link *link)
{
    return settings_number(&link->records.settings, SETTING_CONTROL);
}

static void listen_for_commands(struct link *link)
{
    struct topic filter = topic_of("upright/%s/set/+", link->records.id);
    (allows_control(link) ? client_subscribe : client_unsubscribe)(&link->client, filter);
}

static void on_connect(void *context)
{
    struct link *link = context;
    listen_for_commands(link);
    reports_connected(&link->reports);
    sharing_connected(&link->sharing, link->now_ns);
}

/* A retained command has waited for the cabinet. It is cleared, so that it acts only once. */
static void take_command(struct link *link, const struct message *message, const char *topic,
                         bool retained)
{
    char name[SETTING_NAME_BYTES];
    setting_name(link_setting(message->setting), name);
    if (*message->value) {
        memcpy(link->waiting.values[message->setting], message->value, SETTING_TEXT_BYTES);
        link->waiting.batch = 1 + (int)arc4random_uniform(INT32_MAX);
    } else if (*message->problem) {
        log_line("from the broker: %s %s", name, message->problem);
    }
    if (retained && rate_take(&link->clearings, link->now_ns, RATE_PERIOD_NS)) {
        client_publish_text(&link->client, topic_of("%s", topic), "");
    }
}

static void on_message(void *context, const char *topic, struct bytes payload, bool retained)
{
    struct link *link = context;
    struct message message = message_read(topic, payload);
    if (message.kind != MESSAGE_COMMAND && message.kind != MESSAGE_BAD) {
        sharing_receive(&link->sharing, &message, payload, link->now_ns);
    } else if (message.kind == MESSAGE_COMMAND && payload.size > 0 && allows_control(link) &&
               strcmp(message.cabinet, link->records.id) == 0) {
        take_command(link, &message, topic, retained);
    }
}

static void follow_login(struct link *link)
{
    const struct settings *settings = &link->records.settings;
    struct login login = {0};
    snprintf(login.id, sizeof login.id, "%s", link->records.id);
    snprintf(login.broker, sizeof login.broker, "%s", settings_given(settings, SETTING_BROKER));
    snprintf(login.user, sizeof login.user, "%s", settings_given(settings, SETTING_USER));
    snprintf(login.password, sizeof login.password, "%s",
             settings_given(settings, SETTING_PASSWORD));
    if (memcmp(&login, &link->client.login, sizeof login) != 0) {
        client_aim(&link->client, &login);
        sharing_finish(&link->sharing);
    }
}

static void read_records(struct link *link, const char *path)
{
    struct state state;
    enum condition condition = copy_read(path, &state);
    link->withdrawn = link->has_records && condition == CONDITION_MISSING;
    if (condition != CONDITION_GOOD) {
        return;
    }
    bool allowed = allows_control(link);
    link->records = state.records;
    link->has_records = link->reports.stale = true;
    follow_login(link);
    if (allowed != allows_control(link)) {
        listen_for_commands(link);
    }
    sharing_follow_records(&link->sharing, link->now_ns);
}

static void read_cabinet(struct link *link)
{
    struct path records = path_of("%s/" EXCHANGE_RECORDS, link->folder);
    struct path health = path_of("%s/" EXCHANGE_HEALTH, link->folder);
    if (exchange_changed(records.text, &link->records_stamp)) {
        read_records(link, records.text);
    }
    if (exchange_changed(health.text, &link->health_stamp)) {
        struct bytes text = exchange_read(health.text, EXCHANGE_JSON_BYTES);
        cJSON_Delete(link->health);
        link->health = cJSON_ParseWithLength((const char *)text.data, text.size);
        free(text.data);
        link->reports.stale = true;
    }
    bool running = exchange_is_occupied(link->folder, FROM_CABINET);
    link->reports.stale |= running != link->running;
    link->running = running;
}

/* Each batch is a write to the cabinet's card, so a flood of commands is held to a rate. */
static bool pass_commands(struct link *link)
{
    if (link->given.batch && link->given.batch == json_count(link->health, "batch")) {
        link->given = (struct commands){0};
        return true;
    }
    if (!link->given.batch && link->waiting.batch &&
        rate_take(&link->batches, link->now_ns, RATE_PERIOD_NS)) {
        link->given = link->waiting;
        link->waiting = (struct commands){0};
        return true;
    }
    return false;
}

static void tell_cabinet(struct link *link)
{
    if (link->now_ns - link->told_ns < FILES_NS ||
        !(pass_commands(link) || link->sharing.changed || link->told_state != link->client.state)) {
        return;
    }
    cJSON *news = news_begin(link->client.state, &link->given);
    sharing_tell(&link->sharing, news);
    bool written = exchange_write_json(path_of("%s/" EXCHANGE_NEWS, link->folder).text, news);
    link->told_state = written ? link->client.state : LINK_OFF;
    link->told_ns = link->now_ns;
}

bool link_step(struct link *link, int64_t now_ns)
{
    link->now_ns = now_ns;
    if (now_ns - link->looked_ns >= FILES_NS) {
        link->looked_ns = now_ns;
        read_cabinet(link);
    }
    tell_cabinet(link);
    client_step(&link->client, now_ns);
    reports_step(&link->reports, &link->client, &link->records, link->health, link->running,
                 now_ns);
    return sharing_step(&link->sharing, now_ns);
}

struct link *link_create(const char *folder, const char *authority_file)
{
    int lock = exchange_occupy(folder, FROM_LINK);
    struct link *link = lock < 0 ? NULL : calloc(1, sizeof *link);
    if (!link) {
        return NULL;
    }
    link->folder = folder;
    link->lock = lock;
    records_init(&link->records);
    link->client = (struct client){.authority_file = authority_file,
                                   .on_connect = on_connect,
                                   .on_message = on_message,
                                   .context = link,
                                   .state = LINK_CONNECTING};
    link->sharing =
        (struct sharing){.client = &link->client, .folder = folder, .records = &link->records};
    return link;
}

void link_destroy(struct link *link)
{
    client_finish(&link->client);
    sharing_finish(&link->sharing);
    cJSON_Delete(link->health);
    close(link->lock);
    free(link);
}
