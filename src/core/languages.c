#include "core/languages.h"

#include <string.h>

/* Their codes, with one space between. */
static const char *list_of(const struct core *core)
{
    return settings_text(core_settings(core), SETTING_LANGUAGE);
}

int languages_count(const struct core *core)
{
    int count = 1;
    for (const char *at = list_of(core); *at; at++) {
        count += *at == ' ';
    }
    return count;
}

int languages_at(const struct core *core, int index)
{
    const char *code = list_of(core);
    for (int left = index % languages_count(core); left > 0; left--) {
        code += strcspn(code, " ") + 1;
    }
    return language_find(code);
}

int languages_for_owner(const struct core *core)
{
    int language = languages_at(core, 0);
    return language_has_service_menu(language) ? language : ENGLISH;
}
