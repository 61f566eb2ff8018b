/* The words and the timing of an announcement across the field. Each game draws it its own way. */
#pragma once

#include "base/words.h"
#include "draw/palette.h"

#define BANNER_TEXT_BYTES 64

/* It shows while `age` is from 0 to `ticks`. */
struct banner {
    char title[BANNER_TEXT_BYTES], caption[BANNER_TEXT_BYTES];
    enum ramp ramp;
    int age, ticks;
};

/* WORD_NONE leaves a line empty. */
struct banner banner_of(enum word title, enum word caption, enum ramp ramp, int age, int ticks);

/* Sets a title or a caption to a word and a number, such as STAGE 2. */
void banner_number(char line[BANNER_TEXT_BYTES], enum word label, int number);
