/* From the many ways in which people write a value to its one proper spelling. */
#pragma once

#include "base/basics.h"
#include "base/words.h"

#define SETTING_TEXT_BYTES 100

enum setting_kind {
    KIND_SWITCH,   /* yes or no */
    KIND_NUMBER,   /* from `least` to `most` */
    KIND_SIGNED,   /* a number whose size is within the limits */
    KIND_CHOICE,   /* one of `choices` */
    KIND_NAME,     /* up to `most` characters that the font has */
    KIND_PIN,      /* digits, or none */
    KIND_INITIALS, /* groups of three with spaces between, or none */
    KIND_GAMES,    /* game ids with spaces between, never all of them, or none */
    KIND_PORT,     /* auto, or the kernel's name for a connector */
    KIND_MODE,     /* auto, or a mode */
    KIND_ASPECT,   /* auto, or such as 4:3; `choices` has the common ones */
    KIND_DEVICE,   /* auto, or an ALSA device */
};

struct setting_info {
    const char *section, *key;
    enum word label, help;
    enum setting_kind kind;
    const char *initial;
    int least, most;
    const char *const *choices; /* ends with NULL */
};

struct setting_value {
    char text[SETTING_TEXT_BYTES]; /* in its one proper spelling */
    int number;                    /* of a switch (0 or 1), a number or a choice */
};

/* False if `text` is no value for that setting; `value` may then hold anything. */
bool setting_spell(const struct setting_info *info, const char *text, struct setting_value *value);
