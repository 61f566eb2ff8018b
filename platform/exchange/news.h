/* All that the link tells the cabinet, which trusts none of it. */
#pragma once

#include "core/link.h"
#include "storage/files.h"

/* New values for the settings that the network can change, by their index; empty for none. */
struct commands {
    int batch; /* the cabinet carries out each batch once, and gives its number back; 0 is none */
    char values[LINK_SETTINGS][SETTING_TEXT_BYTES];
};

struct news {
    enum link_state state;
    struct commands commands;
    struct group group;
};

/* For the link: begins the news, adds a table to it, and adds an entry to that. */
cJSON *news_begin(enum link_state state, const struct commands *commands);
cJSON *news_add_table(cJSON *news, const struct group_rules *rules);
void news_add_entry(cJSON *table, const struct group_entry *entry);

/* Keeps what is well formed, of the tables that those records share, and has not been removed. */
void news_read(struct news *news, struct bytes text, const struct records *records);
