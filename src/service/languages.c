/* The page that chooses the cabinet's language, and those that a player can choose. */
#include <string.h>

#include "core/languages.h"
#include "service/pages.h"

static bool is_listed(const struct service *service, int language)
{
    return settings_lists(core_settings(service->core), SETTING_LANGUAGE, language_code(language));
}

/* `first`, then the others that are listed now, with `toggled` put in or left out. */
static void store(struct service *service, int first, int toggled)
{
    char list[SETTING_TEXT_BYTES];
    snprintf(list, sizeof list, "%s", language_code(first));
    for (int language = 0; language < language_count(); language++) {
        size_t used = strlen(list);
        if (is_listed(service, language) != (language == toggled)) {
            snprintf(list + used, sizeof list - used, " %s", language_code(language));
        }
    }
    settings_store(service, SETTING_LANGUAGE, list);
}

/* Stepping onto a language that is offered swaps the two, so that none is lost on the way. */
static void step_first(struct service *service, int first, int step)
{
    int next = wrap_int(first + step, language_count());
    store(service, next, is_listed(service, next) ? -1 : first);
}

static void toggle(struct service *service, int language, int step UNUSED)
{
    store(service, languages_at(service->core, 0), language);
}

static void language_rows(const struct service *service, struct rows *rows)
{
    int first = languages_at(service->core, 0);
    struct row *row = rows_add(rows, WORD_FIRST_LANGUAGE, WORD_FIRST_LANGUAGE_HELP);
    row_set_value(row, "%s", word(first, WORD_LANGUAGE_NAME));
    row->adjust = step_first;
    row->subject = first;
    for (int language = 0; language < language_count(); language++) {
        if (language != first) {
            row = rows_add(rows, WORD_NONE, WORD_OTHER_LANGUAGE_HELP);
            row_set_label(row, "%s", word(language, WORD_LANGUAGE_NAME));
            row_set_value(row, "%s",
                          word(rows->language, is_listed(service, language) ? WORD_YES : WORD_NO));
            row->adjust = toggle;
            row->subject = language;
        }
    }
}

const struct page PAGE_LANGUAGES = {.title = WORD_SET_LANGUAGE, .rows = language_rows};
