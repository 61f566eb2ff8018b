#include "records/settings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "draw/font.h"
#include "games/games.h"
#include "records/decimal.h"
#include "records/hours_read.h"
#include "records/mode_names.h"

__attribute__((format(printf, 2, 3))) static void say(char words[SETTING_PROBLEM_BYTES],
                                                      const char *format, ...)
{
    size_t length = strlen(words);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words + length, SETTING_PROBLEM_BYTES - length, format, arguments);
    va_end(arguments);
}

static void say_choices(char words[SETTING_PROBLEM_BYTES], const char *const *choices)
{
    for (int i = 0; choices[i]; i++) {
        say(words, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    }
}

static void say_languages(char words[SETTING_PROBLEM_BYTES])
{
    say(words, "one or more of");
    for (int language = 0; language < language_count(); language++) {
        const char *joint = language == 0 ? "" : language < language_count() - 1 ? "," : " or";
        say(words, "%s %s", joint, language_code(language));
    }
}

static void say_games(char words[SETTING_PROBLEM_BYTES])
{
    say(words, "none, or some but not all of");
    for (int game = 0; game < games_count(); game++) {
        say(words, "%s %s", game ? "," : "", games_at(game)->id);
    }
    say(words, "; or single modes, as %s", mode_name_write(0, 0, (char[MODE_PATH_BYTES]){0}));
}

static void say_game_modes(char words[SETTING_PROBLEM_BYTES])
{
    say(words, "none, or one of");
    for (int game = 0, count = 0; game < games_count(); game++) {
        for (int mode = 0; mode < games_at(game)->mode_count; mode++) {
            char name[MODE_PATH_BYTES];
            if (games_at(game)->modes[mode].scored) {
                say(words, "%s %s", count++ ? "," : "", mode_name_write(game, mode, name));
            }
        }
    }
}

static void say_values(char words[SETTING_PROBLEM_BYTES], const struct setting_info *info)
{
    static const char *const formats[] = {
        [KIND_SWITCH] = "yes or no",
        [KIND_NUMBER] = "a whole number from %d to %d",
        [KIND_SIGNED] = "a whole number from %d to %d, with or without a minus",
        [KIND_NAME] = "%d to %d characters",
        [KIND_PIN] = "none, or %d to %d digits",
        [KIND_INITIALS] = "none, or %d to %d groups of three letters or digits",
        [KIND_PORT] = "auto, or a port such as HDMI-A-2, DP-1 or VGA-1",
        [KIND_MODE] = "auto, or a mode such as 1920x1080@60",
        [KIND_ASPECT] = "auto, or a shape such as 4:3",
        [KIND_DEVICE] = "auto, or an ALSA device such as sysdefault:CARD=PCH",
        [KIND_CURRENCY] = "none, or an ISO 4217 code such as EUR, USD or JPY",
        [KIND_AMOUNT] = "an amount such as 0.25, 0,50 or 1000, with no mark between thousands",
        [KIND_BONUS] = "none, or coins:credits such as 4:3, each from %d to %d",
        [KIND_ZONE] = "UTC, or a zone such as Europe/Berlin or America/New_York",
        [KIND_HOURS] = HOURS_FORM,
        [KIND_SEED] = "none, or a number of %d to %d digits",
        [KIND_BROKER] = "none, host, host:port or mqtts://host:port; without TLS, mqtt://host:port",
        [KIND_TEXT] = "none, or %d to %d bytes of text",
        [KIND_PASSWORD] = "none, or %d to %d bytes of text",
        [KIND_GROUP] = "none, or %d to %d characters other than /, + and #",
    };
    if (info->kind == KIND_CHOICE) {
        say_choices(words, info->choices);
    } else if (info->kind == KIND_GAMES) {
        say_games(words);
    } else if (info->kind == KIND_GAME_MODE) {
        say_game_modes(words);
    } else if (info->kind == KIND_LANGUAGES) {
        say_languages(words);
    } else {
        say(words, "%s",
            info->kind == KIND_NAME && strcmp(info->initial, "none") == 0 ? "none, or " : "");
        say(words, formats[info->kind], info->least, info->most);
    }
}

void setting_describe(enum setting setting, char words[SETTING_PROBLEM_BYTES])
{
    words[0] = '\0';
    say_values(words, setting_info(setting));
}

void settings_init(struct settings *settings)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const struct setting_info *info = setting_info(setting);
        setting_spell(info, info->initial, &settings->values[setting]);
    }
}

bool settings_set(struct settings *settings, enum setting setting, const char *text,
                  char problem[SETTING_PROBLEM_BYTES])
{
    const struct setting_info *info = setting_info(setting);
    struct setting_value value;
    if (setting_spell(info, text, &value)) {
        settings->values[setting] = value;
        return true;
    }
    if (!problem) {
        return false;
    }
    problem[0] = '\0';
    const char *fault = info->kind == KIND_HOURS ? hours_read(text, &(struct hours){0}) : NULL;
    if (fault) {
        say(problem, "%s", fault);
    } else if (info->kind == KIND_NAME && !font_covers(text)) {
        say(problem, "has a character that the cabinet's font lacks");
    } else {
        say(problem, "must be ");
        say_values(problem, info);
    }
    return false;
}

const char *settings_shown(const struct settings *settings, enum setting setting)
{
    const char *text = settings_text(settings, setting);
    enum setting_kind kind = setting_info(setting)->kind;
    return (kind == KIND_PIN || kind == KIND_PASSWORD) && strcmp(text, "none") != 0 ? "set" : text;
}

const char *settings_given(const struct settings *settings, enum setting setting)
{
    const char *text = settings_text(settings, setting);
    return strcmp(text, "none") == 0 ? "" : text;
}

bool settings_hide(const struct settings *settings, int game, int mode)
{
    char name[MODE_PATH_BYTES];
    return *settings_given(settings, SETTING_HIDDEN_GAMES) &&
           (settings_lists(settings, SETTING_HIDDEN_GAMES, games_at(game)->id) ||
            settings_lists(settings, SETTING_HIDDEN_GAMES, mode_name_write(game, mode, name)));
}

bool settings_lists(const struct settings *settings, enum setting setting, const char *item)
{
    const char *at = settings_text(settings, setting);
    while (*at) {
        size_t length = strcspn(at, " ");
        if (length == strlen(item) && strncmp(at, item, length) == 0) {
            return true;
        }
        at += length + (at[length] == ' ');
    }
    return false;
}

float settings_aspect(const struct settings *settings)
{
    struct ratio shape;
    bool given = decimal_read_ratio(settings_text(settings, SETTING_ASPECT), &shape);
    return given ? (float)shape.first / (float)shape.second : 0;
}
