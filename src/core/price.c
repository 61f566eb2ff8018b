#include "core/price.h"

#include <stdio.h>
#include <string.h>

#include "records/decimal.h"

struct price price_usual(const struct core *core)
{
    return (struct price){core_setting(core, SETTING_COINS_PER_CREDIT),
                          core_setting(core, SETTING_CREDITS_PER_COIN)};
}

struct price price_bonus(const struct core *core)
{
    struct price usual = price_usual(core);
    struct ratio ratio;
    bool better = decimal_read_ratio(settings_text(core_settings(core), SETTING_BONUS), &ratio) &&
                  ratio.second * usual.coins > ratio.first * usual.credits;
    return better ? (struct price){ratio.first / 100, ratio.second / 100} : (struct price){0};
}

struct amount price_of_coins(const struct core *core, int coins)
{
    return amount_of(settings_given(core_settings(core), SETTING_CURRENCY),
                     (int64_t)coins * core_setting(core, SETTING_COIN_VALUE));
}

static const char *describe(const struct core *core, struct price price,
                            char text[PRICE_TEXT_BYTES])
{
    struct amount amount = price_of_coins(core, price.coins);
    char cost[AMOUNT_TEXT_BYTES];
    if (*amount.currency) {
        char *point = strchr(amount_shown(amount, cost), '.');
        if (point) {
            *point = *word(core->language, WORD_DECIMAL_POINT);
        }
    } else {
        snprintf(cost, sizeof cost,
                 word(core->language, price.coins == 1 ? WORD_N_COIN : WORD_N_COINS), price.coins);
    }
    snprintf(text, PRICE_TEXT_BYTES,
             word(core->language, price.credits == 1 ? WORD_PRICE_OF_ONE : WORD_PRICE_OF_MANY),
             cost, price.credits);
    return text;
}

const char *price_text(const struct core *core, char text[PRICE_TEXT_BYTES])
{
    return describe(core, price_usual(core), text);
}

const char *price_bonus_text(const struct core *core, char text[PRICE_TEXT_BYTES])
{
    text[0] = '\0';
    return price_bonus(core).coins ? describe(core, price_bonus(core), text) : text;
}
