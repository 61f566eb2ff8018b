/* The languages of the build, numbered from 0: English, then those that po/LINGUAS lists. */
#pragma once

#include "base/basics.h"

#define ENGLISH 0

int language_count(void);

/* Such as "ja". */
const char *language_code(int language);

/* The code ends at a space, if it has one. -1 if there is none with that code. */
int language_find(const char *code);

/* Whether the owner's words are translated, and not only the players'. */
bool language_has_service_menu(int language);
