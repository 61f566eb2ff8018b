/* The page that chooses the cabinet's language, and those that a player can choose. */
#include <string.h>

#include "records/setting_lists.h"
#include "service/pages.h"

static int language_count(void)
{
    int count = 0;
    while (LANGUAGE_CODES[count]) {
        count++;
    }
    return count;
}

static bool is_listed(const struct service *service, int language)
{
    return settings_lists(core_settings(service->core), SETTING_LANGUAGE, LANGUAGE_CODES[language]);
}

static int first_language(const struct service *service)
{
    const char *list = settings_text(core_settings(service->core), SETTING_LANGUAGE);
    int language = 0;
    while (strncmp(list, LANGUAGE_CODES[language], strcspn(list, " ")) != 0) {
        language++;
    }
    return language;
}

/* `first`, then the others that are listed now, with `toggled` put in or left out. */
static void store(struct service *service, int first, int toggled)
{
    char list[SETTING_TEXT_BYTES];
    snprintf(list, sizeof list, "%s", LANGUAGE_CODES[first]);
    for (int language = 0; language < language_count(); language++) {
        size_t used = strlen(list);
        if (is_listed(service, language) != (language == toggled)) {
            snprintf(list + used, sizeof list - used, " %s", LANGUAGE_CODES[language]);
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
    store(service, first_language(service), language);
}

static void language_rows(const struct service *service, struct rows *rows)
{
    int first = first_language(service);
    struct row *row = rows_add(rows, WORD_FIRST_LANGUAGE, WORD_FIRST_LANGUAGE_HELP);
    row_set_value(row, "%s", LANGUAGE_CODES[first]);
    row->adjust = step_first;
    row->subject = first;
    for (int language = 0; language < language_count(); language++) {
        if (language != first) {
            row = rows_add(rows, WORD_NONE, WORD_OTHER_LANGUAGE_HELP);
            row_set_label(row, "%s", LANGUAGE_CODES[language]);
            row_set_value(row, "%s", word(is_listed(service, language) ? WORD_YES : WORD_NO));
            row->adjust = toggle;
            row->subject = language;
        }
    }
}

const struct page PAGE_LANGUAGES = {.title = WORD_SET_LANGUAGE, .rows = language_rows};
