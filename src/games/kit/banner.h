/* The words and the timing of an announcement across the field. Each game draws it its own way. */
#pragma once

#include "base/words.h"
#include "draw/palette.h"

#define BANNER_TEXT_BYTES 128

struct banner_line {
    enum word word;
    bool numbered;
    int number;
};

/* It shows while `age` is from 0 to `ticks`. */
struct banner {
    struct banner_line title, caption;
    enum ramp ramp;
    int age, ticks;
};

/* WORD_NONE leaves a line empty. */
struct banner banner_of(enum word title, enum word caption, enum ramp ramp, int age, int ticks);

/* A word and a number, such as STAGE 2. */
struct banner_line banner_number(enum word label, int number);

/* What a line says, which may be written in `text`. */
const char *banner_text(int language, struct banner_line line, char text[BANNER_TEXT_BYTES]);
