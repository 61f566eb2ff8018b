/* The connection to the broker, in MQTT 5. It is made again for ever, at a slowing pace. */
#pragma once

#include <poll.h>

#include "core/link.h"
#include "records/broker.h"
#include "storage/files.h"

#define TOPIC_BYTES 256
#define CLIENT_PATIENCE_SECONDS 20

struct topic {
    char text[TOPIC_BYTES];
};

__attribute__((format(printf, 1, 2))) struct topic topic_of(const char *format, ...);

struct login {
    char id[CABINET_ID_BYTES];
    char broker[SETTING_TEXT_BYTES], user[SETTING_TEXT_BYTES], password[SETTING_TEXT_BYTES];
};

struct client {
    /* The caller sets these. With no such file, the system's authorities are trusted. */
    const char *authority_file;
    void (*on_connect)(void *context);
    void (*on_message)(void *context, const char *topic, struct bytes payload, bool retained);
    void *context;

    enum link_state state; /* the cause of a failure stays through the next attempt */
    bool connected;
    bool caught_up; /* the broker has answered the last client_unsubscribe */

    struct login login;
    struct mosquitto *mosquitto;
    enum link_state failure; /* of this attempt, if a callback has learnt of one */
    int64_t began_ns, retry_ns;
    int attempts, last_unsubscribe;
    unsigned packets;
};

/* Leaves any broker, and turns to this one. */
void client_aim(struct client *client, const struct login *login);

/* Connects, reads and writes. It waits only for a name or a TCP connection, until SIGALRM. */
void client_step(struct client *client, int64_t now_ns);

/* What to wait for before the next step. */
struct pollfd client_poll(const struct client *client);

/* Closes the connection, so that the broker publishes the last will. */
void client_finish(struct client *client);

/* Always retained; no bytes clear the topic. Without a connection these do nothing. */
void client_publish(struct client *client, struct topic topic, struct bytes payload);
void client_publish_text(struct client *client, struct topic topic, const char *text);
void client_subscribe(struct client *client, struct topic filter);

/* The broker answers in order, so `caught_up` also means that what it had retained has come. */
void client_unsubscribe(struct client *client, struct topic filter);
