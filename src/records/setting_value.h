/* The value of one setting. */
#pragma once

#include "base/basics.h"

/* Room for different hours on each day, or for a message in Japanese. */
#define SETTING_TEXT_BYTES 208

struct setting_value {
    char text[SETTING_TEXT_BYTES]; /* in its one proper spelling */
    int number; /* of a switch (0 or 1), a number or a choice; an amount's thousandths */
};
