/*
 * Every word on the screen: the service menu's, the players', then each game's, which the build
 * lists in game_words.def. WORD(PAUSED, ...) is word(WORD_PAUSED).
 */
#pragma once

enum word {
    WORD_NONE,
#define WORD(name, text) WORD_##name,
#include "base/service_words.def"
#include "base/words.def"
#include "game_words.def"
#undef WORD
    WORD_COUNT
};

const char *word(enum word which);
