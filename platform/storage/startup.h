/* What a start does to the stored state before the cabinet sees it. */
#pragma once

#include "storage/store.h"

struct startup {
    struct settings_file file;
    struct records records; /* to switch on with */
    bool is_new;            /* this run made the storage from nothing, and could write it */

    /* What a new cabinet would have with that file. */
    struct settings factory;
    bool factory_price_unknown;
};

/* For a zeroed one: gives an id, applies `config` unless it is NULL, counts the boot and saves. */
void startup_run(struct startup *startup, struct store *store, const char *config);
