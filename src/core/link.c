#include "core/link.h"

static const enum setting SETTINGS[LINK_SETTINGS] = {
    SETTING_MESSAGE,      SETTING_VOLUME,       SETTING_OPEN_HOURS,   SETTING_QUIET_HOURS,
    SETTING_CONTEST_NAME, SETTING_CONTEST_SEED, SETTING_CONTEST_MODE,
};

const char *link_state_name(enum link_state state)
{
    static const char *const NAMES[LINK_STATES] = {
        "off",     "not_running", "connecting", "online", "no_network",      "unknown_host",
        "refused", "no_answer",   "hung_up",    "no_tls", "bad_certificate", "bad_login",
        "denied",
    };
    return NAMES[state];
}

enum word link_state_word(enum link_state state)
{
    _Static_assert(WORD_LINK_DENIED - WORD_LINK_OFF == LINK_DENIED, "a word for each state");
    return WORD_LINK_OFF + state;
}

const struct group_table *link_table(const struct machine_link *link, int index)
{
    return link->group && index < link->group->count ? &link->group->tables[index] : NULL;
}

const struct group_table *link_featured_table(const struct machine_link *link, int game, int turn)
{
    const struct group_table *table, *contest = NULL, *others[GROUP_TABLES];
    int count = 0;
    for (int i = 0; (table = link_table(link, i)); i++) {
        if (table->key.game == game) {
            *(table->key.class == CLASS_CONTEST ? &contest : &others[count++]) = table;
        }
    }
    return count == 0 || (contest && turn % 2 == 0) ? contest
                                                    : others[turn / (contest ? 2 : 1) % count];
}

enum setting link_setting(int index)
{
    return SETTINGS[index];
}

int link_find_setting(const char *name)
{
    int index = LINK_SETTINGS - 1;
    while (index >= 0 && SETTINGS[index] != setting_find(name)) {
        index--;
    }
    return index;
}
