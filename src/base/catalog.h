/*
 * The translations, as po/catalog compiles them. They have no pointer for each text, which the
 * loader would have to write: a language that is not spoken takes no memory.
 */
#pragma once

#include "base/basics.h"

#define CATALOG_MARK '\1'

struct catalog {
    const char *code;
    bool has_service_menu;
    const char *words;      /* one string after another */
    const uint32_t *starts; /* in those, by enum word; 0 for one that is not translated */

    /*
     * Strings in pairs, up to an empty one: a line of po/messages, and its translation. There
     * CATALOG_MARK and a digit from 1 stand for the text that filled that %s of the English.
     */
    const char *messages;
};

extern const struct catalog CATALOGS[];
extern const int CATALOG_COUNT;
