#include "base/words.h"

static const char *const WORDS[WORD_COUNT] = {
    [WORD_NONE] = "",
#define WORD(name, text) [WORD_##name] = (text),
#include "base/service_words.def"
#include "base/words.def"
#include "game_words.def"
#undef WORD
};

const char *word(enum word which)
{
    return WORDS[which];
}
