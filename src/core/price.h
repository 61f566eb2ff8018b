/* What play costs. */
#pragma once

#include "core/core.h"

#define PRICE_TEXT_BYTES 96

/* That many coins buy that many credits. */
struct price {
    int coins, credits;
};

struct price price_usual(const struct core *core);

/* Zeroes if there is none, or if it is no better than the usual price. */
struct price price_bonus(const struct core *core);

/* What that many coins are worth now. */
struct amount price_of_coins(const struct core *core, int coins);

/* Such as "€0.50 1 CREDIT", or with no currency "2 COINS 1 CREDIT". Each returns `text`. */
const char *price_text(const struct core *core, char text[PRICE_TEXT_BYTES]);
const char *price_bonus_text(const struct core *core, char text[PRICE_TEXT_BYTES]); /* or empty */
