/* From a key and a value, as inih gives them, to a setting. */
#include <stdio.h>
#include <string.h>

#include "draw/font.h"
#include "records/decimal.h"
#include "settings/parser.h"
#include "settings/zones.h"

#define FULL_NAME_BYTES (2 * (size_t)INI_NAME_BYTES)

static enum setting find_key(const char *key)
{
    enum setting setting = 0;
    while (setting < SETTING_COUNT && strcmp(key, setting_info(setting)->key) != 0) {
        setting++;
    }
    return setting;
}

/* Digits that have strayed into a name may be a PIN. One alone is more likely a slot's. */
static void hide_digits(char *name)
{
    char *digit = strpbrk(name, DECIMAL_DIGITS);
    if (!digit || !strpbrk(digit + 1, DECIMAL_DIGITS)) {
        return;
    }
    for (; digit; digit = strpbrk(digit, DECIMAL_DIGITS)) {
        *digit = '*';
    }
}

/* A key with a dot names its own section. SETTING_COUNT after a complaint. */
static enum setting identify(const struct parser *parser, const char *section_text,
                             const char *key_text, char name[FULL_NAME_BYTES])
{
    char section[INI_NAME_BYTES], key[INI_NAME_BYTES];
    ini_fold_name(section_text, section);
    ini_fold_name(key_text, key);
    bool alone = !section[0] || strchr(key, '.');
    snprintf(name, FULL_NAME_BYTES, "%s%s%s", alone ? "" : section, alone ? "" : ".", key);
    enum setting setting = setting_find(name), elsewhere = find_key(key);
    if (setting == SETTING_COUNT && elsewhere != SETTING_COUNT) {
        parser_complain(parser, "%s belongs under [%s]", key, setting_info(elsewhere)->section);
        setting_name(elsewhere, name);
    } else if (setting == SETTING_COUNT && (strstr(name, "network") || strstr(name, "pass"))) {
        /* A password that has lost its = or its line would be part of the name. */
        parser_complain(parser, "there is no such setting");
    } else if (setting == SETTING_COUNT) {
        hide_digits(name);
        parser_complain(parser, "there is no setting called \"%s\"", name);
    }
    return setting;
}

static bool set_value(const struct parser *parser, enum setting setting, const char *name,
                      char *text)
{
    struct settings *settings = &parser->file->settings;
    char problem[SETTING_PROBLEM_BYTES];
    enum setting_kind kind = setting_info(setting)->kind;
    char *inside = ini_unquote(text), *value = inside ? inside : text;
    char *comment = inside ? NULL : ini_find_comment(text, setting);
    if (comment) {
        *comment = '\0';
    }
    if (!settings_set(settings, setting, value, problem)) {
        bool encoding = kind == KIND_NAME && !font_covers(value);
        parser_complain(parser, "%s %s%s", name, problem,
                        encoding ? ", or the file is not saved as UTF-8" : "");
        return false;
    }
    if (kind == KIND_ZONE && !zone_find(settings->values[setting].text)) {
        parser_complain(parser,
                        "%s: there is no zone called \"%.48s\"; give one such as Europe/Berlin",
                        name, settings_text(settings, setting));
        return false;
    }
    if (comment && (kind == KIND_NAME || kind == KIND_TEXT || kind == KIND_PASSWORD)) {
        parser_complain(
            parser, "%s was cut at a # or a ; that may start a comment: put it in quotes", name);
    }
    return true;
}

static void take_value(const struct parser *parser, enum setting setting, const char *name,
                       const char *value)
{
    struct settings_file *file = parser->file;
    struct setting_value earlier = file->settings.values[setting];
    char text[INI_LINE_BYTES];
    snprintf(text, sizeof text, "%s", value);
    if (!set_value(parser, setting, name, text)) {
        file->settings.values[setting] = earlier;
        return;
    }
    if (file->given[setting] &&
        strcmp(earlier.text, settings_text(&file->settings, setting)) != 0) {
        parser_complain(parser, "%s was given another value before; %s", name,
                        setting_is_about_coins(setting) ? "neither counts" : "this one counts");
    }
    file->given[setting] = true;
}

int parser_take_key(void *context, const char *section, const char *key, const char *value)
{
    struct parser *parser = context;
    parser->awaiting_key = false;
    int problems = parser->file->problem_count;
    char name[FULL_NAME_BYTES];
    enum setting setting = identify(parser, section, key, name);
    if (setting != SETTING_COUNT) {
        take_value(parser, setting, name, value);
    }
    if (parser->file->problem_count > problems) {
        parser_suspect(parser, name);
    }
    return true;
}
