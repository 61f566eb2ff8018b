/* Sums of money, as whole thousandths of a currency's unit: no currency divides it further. */
#pragma once

#include "base/basics.h"

#define CURRENCY_BYTES 4 /* an ISO 4217 code, or empty for plain coins */
#define AMOUNT_TEXT_BYTES 40
#define AMOUNT_UNIT 1000

struct amount {
    char currency[CURRENCY_BYTES];
    int64_t thousandths;
};

/* Takes a code in either case, or a sign that only one currency has. False if it is neither. */
bool currency_read(const char *text, char currency[CURRENCY_BYTES]);

/* Its smallest unit in thousandths: 10 for the euro, 1000 for the yen. */
int currency_step(const char *currency);

/* Such as 0.25, .25, €0.50 or 100; -1 if it is no such thing, or as ambiguous as 1.000. */
int amount_read(const char *text);

struct amount amount_of(const char *currency, int64_t thousandths);

/* Each returns `text`. All have the currency's decimals, and more only if the amount needs them. */
const char *amount_number(struct amount amount, char text[AMOUNT_TEXT_BYTES]); /* 12.50 */
const char *amount_coded(struct amount amount, char text[AMOUNT_TEXT_BYTES]);  /* 12.50 EUR */

/* For the screen: €12.50, or with the code if the font has no sign for it. */
const char *amount_shown(struct amount amount, char text[AMOUNT_TEXT_BYTES]);
