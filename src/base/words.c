#include "base/words.h"

#include "base/catalog.h"

static const char *const WORDS[WORD_COUNT] = {
    [WORD_NONE] = "",
#define WORD(name, text) [WORD_##name] = (text),
#include "base/service_words.def"
#include "base/words.def"
#include "game_words.def"
#undef WORD
};

const char *word(int language, enum word which)
{
    const struct catalog *catalog = &CATALOGS[language];
    uint32_t start = catalog->starts ? catalog->starts[which] : 0;
    return start ? catalog->words + start : WORDS[which];
}
