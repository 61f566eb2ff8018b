/* The address of an MQTT broker, as `network.broker` gives it. */
#pragma once

#include "records/setting_value.h"

#define BROKER_HOST_BYTES 180

struct broker {
    char host[BROKER_HOST_BYTES]; /* in lower case; an IPv6 address without its brackets */
    int port;
    bool tls;
};

/* Takes host or host:port, alone or after mqtts:// or mqtt://. Only the last is without TLS. */
bool broker_read(const char *text, struct broker *broker);

/* With its scheme and its port. */
void broker_write(const struct broker *broker, char text[SETTING_TEXT_BYTES]);
