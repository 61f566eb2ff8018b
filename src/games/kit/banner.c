#include "games/kit/banner.h"

#include <stdio.h>

struct banner banner_of(enum word title, enum word caption, enum ramp ramp, int age, int ticks)
{
    return (struct banner){{.word = title}, {.word = caption}, ramp, age, ticks};
}

struct banner_line banner_number(enum word label, int number)
{
    return (struct banner_line){label, true, number};
}

const char *banner_text(int language, struct banner_line line, char text[BANNER_TEXT_BYTES])
{
    if (!line.numbered) {
        return word(language, line.word);
    }
    snprintf(text, BANNER_TEXT_BYTES, "%s %d", word(language, line.word), line.number);
    return text;
}
