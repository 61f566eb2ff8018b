/* The network's page: how the link is doing, its settings, and the group's scores. */
#include "service/pages.h"

/* The group's tables change by themselves, so a row names its entry by id and not by place. */
static int subject_of(const struct group_entry *entry)
{
    return (int)(uint32_t)entry->score.id;
}

static void remove_entry(struct service *service, int subject)
{
    group_remove(core_change_records(service->core), (uint32_t)subject);
}

static void entry_rows(const struct service *service, struct rows *rows)
{
    const struct core *core = service->core;
    const struct group_table *table = link_table(&core->machine.link, page_top(service)->subject);
    for (int rank = 0; table && rank < table->count; rank++) {
        const struct group_entry *entry = &table->entries[rank];
        struct row *row =
            rows_add_question(rows, WORD_NONE, remove_entry, subject_of(entry), WORD_NONE);
        row_set_label(row, "%s %s", entry->score.initials, entry->name);
        row_set_help(row, word(rows->language, WORD_REMOVE_SCORE_HELP), entry->score.points,
                     entry->score.initials);
        row_set_value(row, "%d", entry->score.points);
    }
}

static const struct page PAGE_ENTRIES = {.title = WORD_WHICH_SCORE, .rows = entry_rows};

static void table_rows(const struct service *service, struct rows *rows)
{
    const struct group_table *table;
    for (int i = 0; (table = link_table(&service->core->machine.link, i)); i++) {
        scores_add_table_row(rows, &PAGE_ENTRIES, table->key)->subject = i;
    }
}

static const struct page PAGE_TABLES = {.title = WORD_GROUP_SCORES, .rows = table_rows};

static void network_rows(const struct service *service, struct rows *rows)
{
    const struct core *core = service->core;
    enum link_state state = core->machine.link.state;
    row_set_value(rows_add(rows, WORD_LINK, link_state_word(state)), "%s",
                  word(rows->language, state == LINK_ONLINE ? WORD_CONNECTED : WORD_NOT_CONNECTED));
    struct row *id = rows_add(rows, WORD_CABINET_ID, WORD_NONE);
    row_set_value(id, "%s", core->records.id);
    row_set_help(id, word(rows->language, WORD_CABINET_ID_HELP), core->records.id);
    for (enum setting setting = SETTING_BROKER; setting <= SETTING_CONTROL; setting++) {
        settings_add_row(service, rows, setting);
    }
    if (link_table(&core->machine.link, 0)) {
        rows_add_page(rows, &PAGE_TABLES, WORD_GROUP_SCORES_HELP);
    }
}

const struct page PAGE_NETWORK = {.title = WORD_NETWORK, .rows = network_rows};
