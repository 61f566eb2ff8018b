#include "games/kit/banner.h"

#include <stdio.h>

struct banner banner_of(enum word title, enum word caption, enum ramp ramp, int age, int ticks)
{
    struct banner banner = {.ramp = ramp, .age = age, .ticks = ticks};
    snprintf(banner.title, BANNER_TEXT_BYTES, "%s", word(title));
    snprintf(banner.caption, BANNER_TEXT_BYTES, "%s", word(caption));
    return banner;
}

void banner_number(char line[BANNER_TEXT_BYTES], enum word label, int number)
{
    snprintf(line, BANNER_TEXT_BYTES, "%s %d", word(label), number);
}
