#include "records/currency.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "draw/font.h"
#include "records/decimal.h"

#define WHOLE_DIGITS_MAX 6

static const char CODES[] =
    "AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP "
    "BYN BZD CAD CDF CHF CLP CNY COP CRC CUC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP "
    "GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES "
    "KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR "
    "MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB "
    "RWF SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY "
    "TTD TWD TZS UAH UGX USD UYU UZS VED VES VND VUV WST XAF XCD XCG XOF XPF YER ZAR ZMW ZWG ZWL ";
static const char NO_DECIMALS[] = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF";
static const char THREE_DECIMALS[] = "BHD IQD JOD KWD LYD OMR TND";

static const struct {
    const char *sign, *codes;
} SIGNS[] = {
    {"€", "EUR"},  {"£", "GBP"}, {"¥", "JPY CNY"}, {"$", "USD ARS AUD CAD CLP COP HKD MXN NZD SGD"},
    {"円", "JPY"},
};

static bool is_among(const char *codes, const char *currency)
{
    return strlen(currency) == CURRENCY_BYTES - 1 && !strchr(currency, ' ') &&
           strstr(codes, currency);
}

bool currency_read(const char *text, char currency[CURRENCY_BYTES])
{
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        text = strcmp(text, SIGNS[i].sign) == 0 ? SIGNS[i].codes : text;
    }
    snprintf(currency, CURRENCY_BYTES, "%s", text);
    for (char *at = currency; *at; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    return strlen(text) < CURRENCY_BYTES && is_among(CODES, currency);
}

int currency_step(const char *currency)
{
    if (!*currency || is_among(NO_DECIMALS, currency)) {
        return AMOUNT_UNIT;
    }
    return is_among(THREE_DECIMALS, currency) ? 1 : 10;
}

static const char *after_sign(const char *text)
{
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strncmp(text, SIGNS[i].sign, strlen(SIGNS[i].sign)) == 0) {
            return text + strlen(SIGNS[i].sign);
        }
    }
    return text;
}

int amount_read(const char *text)
{
    text = after_sign(text);
    size_t digits = strspn(text, DECIMAL_DIGITS);
    if (digits > WHOLE_DIGITS_MAX) {
        return -1;
    }
    int whole = 0, fraction = 0, step = AMOUNT_UNIT;
    for (; digits > 0; digits--) {
        whole = 10 * whole + *text++ - '0';
    }
    for (text += *text == '.'; step > 1 && isdigit((unsigned char)*text); text++) {
        step /= 10;
        fraction += step * (*text - '0');
    }
    return *after_sign(text) || (step == 1 && whole > 0) ? -1 : whole * AMOUNT_UNIT + fraction;
}

struct amount amount_of(const char *currency, int64_t thousandths)
{
    struct amount amount = {.thousandths = thousandths};
    snprintf(amount.currency, CURRENCY_BYTES, "%s", currency);
    return amount;
}

const char *amount_number(struct amount amount, char text[AMOUNT_TEXT_BYTES])
{
    int fraction = (int)(amount.thousandths % AMOUNT_UNIT), step = currency_step(amount.currency);
    int length = snprintf(text, AMOUNT_TEXT_BYTES, "%" PRId64 ".%03d",
                          amount.thousandths / AMOUNT_UNIT, fraction);
    bool whole = step == AMOUNT_UNIT && fraction == 0;
    text[length - (whole ? 4 : step > 1 && fraction % 10 == 0)] = '\0';
    return text;
}

const char *amount_coded(struct amount amount, char text[AMOUNT_TEXT_BYTES])
{
    char number[AMOUNT_TEXT_BYTES];
    snprintf(text, AMOUNT_TEXT_BYTES, "%s%s%s", amount_number(amount, number),
             *amount.currency ? " " : "", amount.currency);
    return text;
}

const char *amount_shown(struct amount amount, char text[AMOUNT_TEXT_BYTES])
{
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (is_among(SIGNS[i].codes, amount.currency) && font_covers(SIGNS[i].sign)) {
            char number[AMOUNT_TEXT_BYTES];
            snprintf(text, AMOUNT_TEXT_BYTES, "%s%s", SIGNS[i].sign, amount_number(amount, number));
            return text;
        }
    }
    return amount_coded(amount, text);
}
