/* What the cabinet knows of upright-link, the program that speaks to the broker. */
#pragma once

#include "records/group.h"

/* The words that explain them are in this order too. */
enum link_state {
    LINK_OFF,
    LINK_NOT_RUNNING,
    LINK_CONNECTING,
    LINK_ONLINE,
    LINK_NO_NETWORK,
    LINK_UNKNOWN_HOST,
    LINK_REFUSED,
    LINK_NO_ANSWER,
    LINK_HUNG_UP,
    LINK_NO_TLS,
    LINK_BAD_CERTIFICATE,
    LINK_BAD_LOGIN,
    LINK_DENIED,
    LINK_STATES
};

struct machine_link {
    enum link_state state;
    const struct group *group; /* the platform's to keep; NULL without a broker */
};

/* Its name in the status, and the sentence that tells an owner what to do. */
const char *link_state_name(enum link_state state);
enum word link_state_word(enum link_state state);

/* The group's index-th table; NULL past the last. */
const struct group_table *link_table(const struct machine_link *link, int index);

/* A game's tables in turn, but a contest's at every other turn. NULL if it has none. */
const struct group_table *link_featured_table(const struct machine_link *link, int game, int turn);

/* The only settings that the network can change, and then only under `network.control`. */
#define LINK_SETTINGS 7
enum setting link_setting(int index);

/* The index of the one with that name, or -1. */
int link_find_setting(const char *name);
