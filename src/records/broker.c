#include "records/broker.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "records/decimal.h"

#define TLS_PORT 8883
#define PLAIN_PORT 1883
#define LAST_PORT 65535

static bool skip(char **at, const char *prefix)
{
    bool found = strncmp(*at, prefix, strlen(prefix)) == 0;
    *at += found ? strlen(prefix) : 0;
    return found;
}

static bool take_host(char **at, char host[BROKER_HOST_BYTES])
{
    bool bracketed = skip(at, "[");
    int length = (int)strspn(*at, bracketed ? "0123456789abcdef:."
                                            : "0123456789abcdefghijklmnopqrstuvwxyz.-_");
    snprintf(host, BROKER_HOST_BYTES, "%.*s", length, *at);
    *at += length;
    return length > 0 && length < BROKER_HOST_BYTES && (!bracketed || skip(at, "]"));
}

bool broker_read(const char *text, struct broker *broker)
{
    char lower[SETTING_TEXT_BYTES] = "", *at = lower;
    for (int i = 0; text[i] && i < SETTING_TEXT_BYTES - 1; i++) {
        bool last_slash = text[i] == '/' && !text[i + 1];
        lower[i] = (char)(last_slash ? '\0' : tolower((unsigned char)text[i]));
    }
    broker->tls = skip(&at, "mqtts://") || !skip(&at, "mqtt://");
    broker->port = broker->tls ? TLS_PORT : PLAIN_PORT;
    if (!take_host(&at, broker->host)) {
        return false;
    }
    if (!skip(&at, ":")) {
        return !*at;
    }
    broker->port = decimal_read_whole(at);
    return broker->port > 0 && broker->port <= LAST_PORT;
}

void broker_write(const struct broker *broker, char text[SETTING_TEXT_BYTES])
{
    snprintf(text, SETTING_TEXT_BYTES, strchr(broker->host, ':') ? "%s://[%s]:%d" : "%s://%s:%d",
             broker->tls ? "mqtts" : "mqtt", broker->host, broker->port);
}
