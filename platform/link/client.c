#include "link/client.h"

#include <errno.h>
#include <mosquitto.h>
#include <mqtt_protocol.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "exchange/folder.h"
#include "log.h"

#define KEEPALIVE_SECONDS 60
#define PACKET_BYTES (EXCHANGE_REPLAY_BYTES + 1024)
#define PACKETS_A_STEP 256
#define LONGEST_PAUSE_DOUBLINGS 6
#define STEADY_NS (60 * NS_PER_SECOND)

struct topic topic_of(const char *format, ...)
{
    struct topic topic;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(topic.text, sizeof topic.text, format, arguments);
    va_end(arguments);
    return topic;
}

static struct topic online_topic(const struct client *client)
{
    return topic_of("upright/%s/online", client->login.id);
}

static void set_state(struct client *client, enum link_state state)
{
    if (state != client->state) {
        log_line("%s: %s", client->login.broker, word(ENGLISH, link_state_word(state)));
    }
    client->state = state;
}

static void on_connack(struct mosquitto *mosquitto, void *context, int reason)
{
    struct client *client = context;
    client->packets++;
    if (reason != MQTT_RC_SUCCESS) {
        bool login = reason == MQTT_RC_BAD_USERNAME_OR_PASSWORD || reason == MQTT_RC_NOT_AUTHORIZED;
        client->failure = login ? LINK_BAD_LOGIN : LINK_HUNG_UP;
    } else {
        mosquitto_publish(mosquitto, NULL, online_topic(client).text, strlen("yes"), "yes", 1,
                          true);
    }
}

/* The first is for `online`. A broker that refuses that one is left, and tried again later. */
static void on_puback(struct mosquitto *mosquitto UNUSED, void *context, int id UNUSED, int reason,
                      const mosquitto_property *properties UNUSED)
{
    struct client *client = context;
    bool refused = reason >= MQTT_RC_UNSPECIFIED;
    client->packets++;
    if (refused && client->connected) {
        set_state(client, LINK_DENIED);
    } else if (refused) {
        client->failure = LINK_DENIED;
    } else if (!client->connected) {
        client->connected = true;
        client->failure = LINK_OFF;
        set_state(client, LINK_ONLINE);
        client->on_connect(client->context);
    }
}

static void on_unsuback(struct mosquitto *mosquitto UNUSED, void *context, int id)
{
    struct client *client = context;
    client->packets++;
    client->caught_up |= id == client->last_unsubscribe;
}

static void on_publish(struct mosquitto *mosquitto UNUSED, void *context,
                       const struct mosquitto_message *message)
{
    struct client *client = context;
    client->packets++;
    client->on_message(client->context, message->topic,
                       (struct bytes){message->payload, (size_t)message->payloadlen},
                       message->retain);
}

/* The library gives the cause of a failure in TLS only as words. */
static void on_log(struct mosquitto *mosquitto UNUSED, void *context, int level, const char *line)
{
    struct client *client = context;
    if (level != MOSQ_LOG_ERR || client->connected) {
        return;
    }
    if (strstr(line, "certificate") || strstr(line, "host name")) {
        client->failure = LINK_BAD_CERTIFICATE;
    } else if (strstr(line, "SSL") && !client->failure) {
        client->failure = LINK_NO_TLS;
    }
}

static bool trust(struct client *client)
{
    struct stat file;
    int result =
        stat(client->authority_file, &file) == 0 && file.st_size > 0
            ? mosquitto_tls_set(client->mosquitto, client->authority_file, NULL, NULL, NULL, NULL)
            : mosquitto_int_option(client->mosquitto, MOSQ_OPT_TLS_USE_OS_CERTS, true);
    client->failure = result == MOSQ_ERR_SUCCESS ? LINK_OFF : LINK_BAD_CERTIFICATE;
    return result == MOSQ_ERR_SUCCESS;
}

/* A cabinet with a password and no user name logs in under its id, as access lists want. */
static void configure(struct client *client)
{
    struct mosquitto *mosquitto = client->mosquitto;
    const struct login *login = &client->login;
    mosquitto_int_option(mosquitto, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5);
    mosquitto_int_option(mosquitto, MOSQ_OPT_TCP_NODELAY, true);
    mosquitto_connect_callback_set(mosquitto, on_connack);
    mosquitto_publish_v5_callback_set(mosquitto, on_puback);
    mosquitto_unsubscribe_callback_set(mosquitto, on_unsuback);
    mosquitto_message_callback_set(mosquitto, on_publish);
    mosquitto_log_callback_set(mosquitto, on_log);
    mosquitto_will_set(mosquitto, online_topic(client).text, strlen("no"), "no", 1, true);
    if (*login->user || *login->password) {
        mosquitto_username_pw_set(mosquitto, *login->user ? login->user : login->id,
                                  *login->password ? login->password : NULL);
    }
}

static int connect_now(struct client *client)
{
    struct broker broker;
    client->mosquitto = mosquitto_new(topic_of("upright-%s", client->login.id).text, true, client);
    if (!client->mosquitto || !broker_read(client->login.broker, &broker) ||
        (broker.tls && !trust(client))) {
        return MOSQ_ERR_INVAL;
    }
    configure(client);
    mosquitto_property *limits = NULL;
    mosquitto_property_add_int32(&limits, MQTT_PROP_MAXIMUM_PACKET_SIZE, PACKET_BYTES);
    alarm(CLIENT_PATIENCE_SECONDS);
    int result = mosquitto_connect_bind_v5(client->mosquitto, broker.host, broker.port,
                                           KEEPALIVE_SECONDS, NULL, limits);
    alarm(0);
    mosquitto_property_free_all(&limits);
    return result;
}

static enum link_state cause_of(int result)
{
    int error = result == MOSQ_ERR_ERRNO ? errno : 0;
    if (result == MOSQ_ERR_KEEPALIVE || error == EINTR || error == ETIMEDOUT ||
        error == EHOSTUNREACH) {
        return LINK_NO_ANSWER;
    }
    return result == MOSQ_ERR_EAI  ? LINK_UNKNOWN_HOST
           : error == ENETUNREACH  ? LINK_NO_NETWORK
           : error == ECONNREFUSED ? LINK_REFUSED
                                   : LINK_HUNG_UP;
}

/* The pause is partly random, so that a fleet does not come back all at once. */
static void give_up(struct client *client, int result, int64_t now_ns)
{
    set_state(client, client->failure ? client->failure : cause_of(result));
    bool was_steady = client->connected && now_ns - client->began_ns > STEADY_NS;
    client->attempts = was_steady ? 0 : min_int(client->attempts + 1, LONGEST_PAUSE_DOUBLINGS);
    client->retry_ns = now_ns + ((250 + arc4random_uniform(250)) * NS_PER_MS << client->attempts);
    client_finish(client);
}

/* TLS may hold packets that poll cannot see, so this reads until none comes. */
static int converse(struct client *client, int64_t now_ns)
{
    int result = MOSQ_ERR_SUCCESS;
    for (unsigned first = client->packets, count = 0;
         !result && client->packets - first >= count && count < PACKETS_A_STEP; count++) {
        result = mosquitto_loop_read(client->mosquitto, 1);
    }
    result = result ? result : mosquitto_loop_write(client->mosquitto, 1);
    result = result ? result : mosquitto_loop_misc(client->mosquitto);
    bool late =
        !client->connected && now_ns - client->began_ns > CLIENT_PATIENCE_SECONDS * NS_PER_SECOND;
    return !result && (late || mosquitto_socket(client->mosquitto) < 0) ? MOSQ_ERR_KEEPALIVE
                                                                        : result;
}

void client_step(struct client *client, int64_t now_ns)
{
    int result = MOSQ_ERR_SUCCESS;
    if (client->mosquitto) {
        result = converse(client, now_ns);
    } else if (*client->login.broker && now_ns >= client->retry_ns) {
        client->began_ns = now_ns;
        result = connect_now(client);
    }
    if (result != MOSQ_ERR_SUCCESS || client->failure == LINK_DENIED) {
        give_up(client, result, now_ns);
    }
}

struct pollfd client_poll(const struct client *client)
{
    if (!client->mosquitto) {
        return (struct pollfd){.fd = -1};
    }
    bool writes = client->connected && mosquitto_want_write(client->mosquitto);
    return (struct pollfd){.fd = mosquitto_socket(client->mosquitto),
                           .events = writes ? POLLIN | POLLOUT : POLLIN};
}

void client_finish(struct client *client)
{
    mosquitto_destroy(client->mosquitto);
    client->mosquitto = NULL;
    client->connected = client->caught_up = false;
    client->failure = LINK_OFF;
}

void client_aim(struct client *client, const struct login *login)
{
    client_finish(client);
    client->login = *login;
    client->state = LINK_CONNECTING;
    client->retry_ns = client->attempts = 0;
}

void client_publish(struct client *client, struct topic topic, struct bytes payload)
{
    if (client->connected) {
        mosquitto_publish(client->mosquitto, NULL, topic.text, (int)payload.size, payload.data, 1,
                          true);
    }
}

void client_publish_text(struct client *client, struct topic topic, const char *text)
{
    client_publish(client, topic, (struct bytes){(uint8_t *)text, strlen(text)});
}

void client_subscribe(struct client *client, struct topic filter)
{
    if (client->connected) {
        mosquitto_subscribe_v5(client->mosquitto, NULL, filter.text, 0,
                               MQTT_SUB_OPT_RETAIN_AS_PUBLISHED, NULL);
    }
}

void client_unsubscribe(struct client *client, struct topic filter)
{
    if (client->connected) {
        client->caught_up = false;
        mosquitto_unsubscribe(client->mosquitto, &client->last_unsubscribe, filter.text);
    }
}
