#include "base/language.h"

#include <string.h>

#include "base/catalog.h"

int language_count(void)
{
    return CATALOG_COUNT;
}

const char *language_code(int language)
{
    return CATALOGS[language].code;
}

int language_find(const char *code)
{
    size_t length = strcspn(code, " ");
    for (int language = 0; language < CATALOG_COUNT; language++) {
        const char *known = CATALOGS[language].code;
        if (strncmp(known, code, length) == 0 && !known[length]) {
            return language;
        }
    }
    return -1;
}

bool language_has_service_menu(int language)
{
    return CATALOGS[language].has_service_menu;
}
