/*
 * Every word on the screen: the service menu's, the players', then each game's, which the build
 * lists in game_words.def. WORD(PAUSED, ...) is word(language, WORD_PAUSED).
 */
#pragma once

#include "base/language.h"

enum word {
    WORD_NONE,
#define WORD(name, text) WORD_##name,
#include "base/service_words.def"
#include "base/words.def"
#include "game_words.def"
#undef WORD
    WORD_COUNT
};

/* In English if it is not translated. A view has list->language, a page's rows rows->language, and
 * all else core->language. */
const char *word(int language, enum word which);
