/* From the many ways in which people write a value to its one proper spelling. */
#pragma once

#include "base/words.h"
#include "records/setting_value.h"

enum setting_kind {
    KIND_SWITCH,    /* yes or no */
    KIND_NUMBER,    /* from `least` to `most` */
    KIND_SIGNED,    /* a number whose size is within the limits */
    KIND_CHOICE,    /* one of `choices` */
    KIND_NAME,      /* up to `most` characters that the font has */
    KIND_PIN,       /* digits, or none */
    KIND_INITIALS,  /* groups of three with spaces between, or none */
    KIND_GAMES,     /* games and game/modes with spaces between, never all of them, or none */
    KIND_PORT,      /* auto, or the kernel's name for a connector */
    KIND_MODE,      /* auto, or a mode */
    KIND_ASPECT,    /* auto, or such as 4:3; `choices` has the common ones */
    KIND_DEVICE,    /* auto, or an ALSA device */
    KIND_LANGUAGES, /* one or more codes with spaces between */
    KIND_CURRENCY,  /* an ISO 4217 code, or none */
    KIND_AMOUNT,    /* of money, above 0 */
    KIND_BONUS,     /* coins:credits, each from `least` to `most`, or none */
    KIND_ZONE,      /* shaped like an IANA name; only the platform knows which exist */
    KIND_HOURS,     /* of the week */
    KIND_GAME_MODE, /* game/mode, of one that has scores, or none */
    KIND_SEED,      /* up to `most` digits, or none */
    KIND_BROKER,    /* an MQTT address, or none */
    KIND_TEXT,      /* `least` to `most` bytes of UTF-8 as they are given, or none */
    KIND_PASSWORD,  /* the same, and never shown */
    KIND_GROUP,     /* as a name, but with ASCII letters in lower case, and fit for a topic */
};

struct setting_info {
    const char *section, *key;
    enum word label, help;
    enum setting_kind kind;
    const char *initial;
    int least, most;
    const char *const *choices; /* ends with NULL */
};

/* False if `text` is no value for that setting; `value` may then hold anything. */
bool setting_spell(const struct setting_info *info, const char *text, struct setting_value *value);
