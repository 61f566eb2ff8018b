#include "records/setting_spelling.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "draw/font.h"
#include "records/broker.h"
#include "records/currency.h"
#include "records/decimal.h"
#include "records/hours_read.h"
#include "records/setting_lists.h"
#include "screen/mode.h"
#include "screen/port.h"

#define BLANKS " \t"
#define SIGN_MINUS "−"
#define SHAPE_MAX 4

static bool spell_as(struct setting_value *value, const char *text, int number)
{
    value->number = number;
    return snprintf(value->text, sizeof value->text, "%s", text) < (int)sizeof value->text;
}

static bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

/* In lower case, with a point for a comma and x for ×. A blank stays only between two digits. */
static void fold(const char *text, char folded[SETTING_TEXT_BYTES])
{
    char last = '\0';
    for (; *text; text++) {
        if (strncmp(text, SIGN_TIMES, strlen(SIGN_TIMES)) == 0) {
            text += strlen(SIGN_TIMES) - 1;
            *folded++ = last = 'x';
        } else if (!strchr(BLANKS, *text) ||
                   (isdigit((unsigned char)last) && isdigit((unsigned char)text[1]))) {
            *folded++ = last = (char)(*text == ',' ? '.' : tolower((unsigned char)*text));
        }
    }
    *folded = '\0';
}

static void drop_unit(char *text, const char *unit)
{
    size_t length = strlen(text), unit_length = strlen(unit);
    if (length > unit_length && same(text + length - unit_length, unit)) {
        text[length - unit_length] = '\0';
    }
}

static bool spell_switch(const char *folded, struct setting_value *value)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (same(folded, words[i])) {
            return spell_as(value, words[i % 2], i % 2);
        }
    }
    return false;
}

static bool spell_number(const struct setting_info *info, char *folded, struct setting_value *value)
{
    drop_unit(folded, "%");
    value->number = decimal_read_whole(folded);
    snprintf(value->text, sizeof value->text, "%d", value->number);
    return value->number >= info->least && value->number <= info->most;
}

static bool spell_signed(const struct setting_info *info, char *folded, struct setting_value *value)
{
    size_t sign_length = strncmp(folded, SIGN_MINUS, strlen(SIGN_MINUS)) == 0
                             ? strlen(SIGN_MINUS)
                             : *folded == '-' || *folded == '+';
    bool good = spell_number(info, folded + sign_length, value);
    value->number *= sign_length > 0 && *folded != '+' ? -1 : 1;
    snprintf(value->text, sizeof value->text, "%d", value->number);
    return good;
}

static bool spell_choice(const struct setting_info *info, char *folded, struct setting_value *value)
{
    drop_unit(folded, "°");
    int number = decimal_read_whole(folded);
    for (int i = 0; info->choices[i]; i++) {
        const char *choice = info->choices[i];
        if (same(folded, choice) || (number >= 0 && number == decimal_read_whole(choice))) {
            return spell_as(value, choice, i);
        }
    }
    return false;
}

static bool spell_name(const struct setting_info *info, const char *text,
                       struct setting_value *value)
{
    int characters = 0;
    for (const char *at = text; *at; at++) {
        characters += (*at & 0xC0) != 0x80;
    }
    return characters >= info->least && characters <= info->most && font_covers(text) &&
           spell_as(value, text, 0);
}

static bool spell_pin(const struct setting_info *info, const char *text,
                      struct setting_value *value)
{
    int digits = (int)strspn(text, DECIMAL_DIGITS);
    return !text[digits] && digits >= info->least && digits <= info->most &&
           spell_as(value, text, 0);
}

static bool spell_seed(const struct setting_info *info, const char *text,
                       struct setting_value *value)
{
    while (text[0] == '0' && text[1]) {
        text++;
    }
    return spell_pin(info, text, value);
}

/* With two decimals or none, whatever the currency. */
static bool spell_amount(const char *folded, struct setting_value *value)
{
    value->number = amount_read(folded);
    amount_number(amount_of("", max_int(value->number, 0)), value->text);
    return value->number > 0;
}

static bool spell_bonus(const struct setting_info *info, const char *folded,
                        struct setting_value *value)
{
    struct ratio bonus;
    if (!strpbrk(folded, ":/") || !decimal_read_ratio(folded, &bonus)) {
        return false;
    }
    decimal_write_ratio(bonus, value->text, sizeof value->text);
    return !strchr(value->text, '.') && max_int(bonus.first, bonus.second) <= 100 * info->most;
}

/* With no dot in it, it cannot name a file outside the folder of zones. */
static bool spell_zone(const char *text, struct setting_value *value)
{
    spell_as(value, text, 0);
    for (char *at = value->text; *at; at++) {
        *at = *at == ' ' ? '_' : *at;
        if (!isalnum((unsigned char)*at) && !strchr("/_+-", *at)) {
            return false;
        }
    }
    return isalpha((unsigned char)*text);
}

static bool spell_hours(const char *text, struct setting_value *value)
{
    struct hours hours;
    bool good = !hours_read(text, &hours);
    hours_write(&hours, value->text, sizeof value->text);
    return good;
}

static bool spell_mode(const char *folded, struct setting_value *value)
{
    struct mode mode;
    if (!mode_parse(folded, &mode)) {
        return false;
    }
    mode_format(mode, value->text);
    return true;
}

static bool spell_aspect(const char *folded, struct setting_value *value)
{
    struct ratio shape;
    if (!decimal_read_ratio(folded, &shape)) {
        return false;
    }
    decimal_write_ratio(shape, value->text, sizeof value->text);
    return shape.first <= SHAPE_MAX * shape.second && shape.second <= SHAPE_MAX * shape.first;
}

static bool spell_device(const char *text, struct setting_value *value)
{
    for (const char *at = text; *at; at++) {
        if (*at < ' ' || *at > '~') {
            return false;
        }
    }
    return *text && spell_as(value, text, 0);
}

static bool spell_broker(const char *text, struct setting_value *value)
{
    struct broker broker;
    bool good = broker_read(text, &broker);
    broker_write(&broker, value->text);
    return good;
}

static bool spell_text(const struct setting_info *info, const char *text,
                       struct setting_value *value)
{
    int length = 0;
    while ((unsigned char)text[length] >= ' ') {
        length++;
    }
    return !text[length] && length >= info->least && length <= info->most &&
           spell_as(value, text, 0);
}

static bool spell_group(const struct setting_info *info, const char *text,
                        struct setting_value *value)
{
    bool good = spell_name(info, text, value) && !strpbrk(text, "/+#");
    for (char *at = value->text; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return good;
}

/* Copies `text` without the blanks around it; false if it is longer than any value. */
static bool trim(const char *text, char trimmed[SETTING_TEXT_BYTES])
{
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1])) {
        length--;
    }
    return length < SETTING_TEXT_BYTES &&
           snprintf(trimmed, SETTING_TEXT_BYTES, "%.*s", (int)length, text) >= 0;
}

static bool spell_by_kind(const struct setting_info *info, const char *text, char *trimmed,
                          char *folded, struct setting_value *value)
{
    switch (info->kind) {
    case KIND_SWITCH:
        return spell_switch(folded, value);
    case KIND_NUMBER:
        return spell_number(info, folded, value);
    case KIND_SIGNED:
        return spell_signed(info, folded, value);
    case KIND_CHOICE:
        return spell_choice(info, folded, value);
    case KIND_NAME:
        return spell_name(info, trimmed, value);
    case KIND_PIN:
        return spell_pin(info, trimmed, value);
    case KIND_INITIALS:
        return spell_initials(trimmed, info->most, value);
    case KIND_GAMES:
        return spell_games(trimmed, value);
    case KIND_PORT:
        return port_parse(folded, value->text);
    case KIND_MODE:
        return spell_mode(folded, value);
    case KIND_ASPECT:
        return spell_aspect(folded, value);
    case KIND_DEVICE:
        return spell_device(trimmed, value);
    case KIND_LANGUAGES:
        return spell_languages(trimmed, value);
    case KIND_CURRENCY:
        return currency_read(folded, value->text);
    case KIND_AMOUNT:
        return spell_amount(folded, value);
    case KIND_BONUS:
        return spell_bonus(info, folded, value);
    case KIND_ZONE:
        return spell_zone(trimmed, value);
    case KIND_HOURS:
        return spell_hours(trimmed, value);
    case KIND_GAME_MODE:
        return spell_game_mode(trimmed, value);
    case KIND_SEED:
        return spell_seed(info, trimmed, value);
    case KIND_BROKER:
        return spell_broker(trimmed, value);
    case KIND_TEXT:
    case KIND_PASSWORD:
        return spell_text(info, text, value);
    case KIND_GROUP:
        return spell_group(info, trimmed, value);
    }
    return false;
}

bool setting_spell(const struct setting_info *info, const char *text, struct setting_value *value)
{
    *value = (struct setting_value){0};
    char trimmed[SETTING_TEXT_BYTES], folded[SETTING_TEXT_BYTES];
    if (!trim(text, trimmed)) {
        return false;
    }
    fold(trimmed, folded);
    if ((same(folded, "auto") || same(folded, "none")) && same(folded, info->initial)) {
        return spell_as(value, folded, 0);
    }
    if (!*folded && same(info->initial, "none") && info->kind != KIND_PIN) {
        return spell_as(value, "none", 0);
    }
    return spell_by_kind(info, text, trimmed, folded, value);
}
