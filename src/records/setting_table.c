/* The one table of settings. The keys of a section stand together. */
#include <stdio.h>
#include <string.h>

#include "records/settings.h"

#define SWITCH(initial) KIND_SWITCH, initial, 0, 1, NULL
#define NUMBER(initial, least, most) KIND_NUMBER, #initial, least, most, NULL
#define CHOICE(initial, choices) KIND_CHOICE, initial, 0, COUNT_OF(choices) - 2, choices

#define SETTING(name, section, key, ...)                                                           \
    [SETTING_##name] = {section, key, WORD_SET_##name, WORD_SET_##name##_HELP, __VA_ARGS__}

static const char *const coin_inputs[] = {"taught", "standard", NULL};
static const char *const difficulties[] = {"easy", "normal", "hard", NULL};
static const char *const continues[] = {"unlimited", "0", "1", "2", "3", "4",
                                        "5",         "6", "7", "8", "9", NULL};
static const char *const rotations[] = {"auto", "0", "90", "180", "270", NULL};
static const char *const aspects[] = {"auto", "4:3", "5:4", "3:2", "16:10", "16:9", NULL};
static const char *const monitors[] = {"standard", "15khz", "25khz", NULL};
static const char *const renderers[] = {"auto", "cpu", "gpu", NULL};

static const struct setting_info table[SETTING_COUNT] = {
    SETTING(NAME, "cabinet", "name", KIND_NAME, "UPRIGHT", 1, 24, NULL),
    SETTING(MESSAGE, "cabinet", "message", KIND_NAME, "none", 1, 68, NULL),
    SETTING(LANGUAGE, "cabinet", "language", KIND_LANGUAGES, "en", 0, 0, NULL),
    SETTING(PIN, "cabinet", "pin", KIND_PIN, "none", 4, 8, NULL),
    SETTING(IDLE_SECONDS, "cabinet", "idle_seconds", NUMBER(30, 10, 600)),
    SETTING(INITIALS, "cabinet", "initials", SWITCH("yes")),
    SETTING(BLOCKED_INITIALS, "cabinet", "blocked_initials", KIND_INITIALS, "none", 1, 25, NULL),
    SETTING(SLEEP_MINUTES, "cabinet", "sleep_minutes", NUMBER(0, 0, 600)),

    SETTING(FREE_PLAY, "coins", "free_play", SWITCH("yes")),
    SETTING(COIN_INPUTS, "coins", "inputs", CHOICE("taught", coin_inputs)),
    SETTING(COINS_PER_CREDIT, "coins", "coins_per_credit", NUMBER(1, 1, 99)),
    SETTING(CREDITS_PER_COIN, "coins", "credits_per_coin", NUMBER(1, 1, 99)),
    SETTING(BONUS, "coins", "bonus", KIND_BONUS, "none", 1, 999, NULL),
    SETTING(CURRENCY, "coins", "currency", KIND_CURRENCY, "none", 0, 0, NULL),
    SETTING(COIN_VALUE, "coins", "coin_value", KIND_AMOUNT, "1", 0, 0, NULL),
    SETTING(SLOT1, "coins", "slot1", NUMBER(1, 1, 99)),
    SETTING(SLOT2, "coins", "slot2", NUMBER(1, 1, 99)),
    SETTING(SLOT3, "coins", "slot3", NUMBER(1, 1, 99)),
    SETTING(SLOT4, "coins", "slot4", NUMBER(1, 1, 99)),

    SETTING(LIVES, "game", "lives", NUMBER(3, 1, 9)),
    SETTING(DIFFICULTY, "game", "difficulty", CHOICE("normal", difficulties)),
    SETTING(MAX_MINUTES, "game", "max_minutes", NUMBER(0, 0, 99)),
    SETTING(CONTINUES, "game", "continues", CHOICE("unlimited", continues)),
    SETTING(HIDDEN_GAMES, "game", "hidden", KIND_GAMES, "none", 0, 0, NULL),

    SETTING(CONTEST_MODE, "contest", "mode", KIND_GAME_MODE, "none", 0, 0, NULL),
    SETTING(CONTEST_NAME, "contest", "name", KIND_NAME, "none", 1, 24, NULL),
    SETTING(CONTEST_SEED, "contest", "seed", KIND_SEED, "none", 1, 18, NULL),

    SETTING(ZONE, "clock", "zone", KIND_ZONE, "UTC", 0, 0, NULL),

    SETTING(OPEN_HOURS, "hours", "open", KIND_HOURS, "always", 0, 0, NULL),
    SETTING(QUIET_HOURS, "hours", "quiet", KIND_HOURS, "never", 0, 0, NULL),

    SETTING(MODE, "display", "mode", KIND_MODE, "auto", 0, 0, NULL),
    SETTING(ROTATE, "display", "rotate", CHOICE("auto", rotations)),
    SETTING(MARGIN, "display", "margin", NUMBER(0, 0, 10)),
    SETTING(ASPECT, "display", "aspect", KIND_ASPECT, "auto", 0, 0, aspects),
    SETTING(MONITOR, "display", "monitor", CHOICE("standard", monitors)),
    SETTING(RENDERER, "display", "renderer", CHOICE("auto", renderers)),
    SETTING(SCANLINES, "display", "scanlines", SWITCH("no")),
    SETTING(GLOW, "display", "glow", SWITCH("no")),
    SETTING(PORT, "display", "port", KIND_PORT, "auto", 0, 0, NULL),

    SETTING(VOLUME, "sound", "volume", NUMBER(70, 0, 100)),
    SETTING(MUSIC, "sound", "music", SWITCH("yes")),
    SETTING(EFFECTS, "sound", "effects", SWITCH("yes")),
    SETTING(ATTRACT_SOUND, "sound", "attract", SWITCH("yes")),
    SETTING(SOUND_DEVICE, "sound", "device", KIND_DEVICE, "auto", 0, 0, NULL),

    SETTING(SPINNER_SPEED, "controls", "spinner_speed", KIND_SIGNED, "100", 10, 1000, NULL),
    SETTING(TOUCH_MIRROR, "controls", "touch_mirror", SWITCH("no")),
    SETTING(TOUCH_LOW, "controls", "touch_low", SWITCH("no")),

    SETTING(BROKER, "network", "broker", KIND_BROKER, "none", 0, 0, NULL),
    SETTING(USER, "network", "user", KIND_TEXT, "none", 1, 64, NULL),
    SETTING(PASSWORD, "network", "password", KIND_PASSWORD, "none", 1, 128, NULL),
    SETTING(WIFI, "network", "wifi", KIND_TEXT, "none", 1, 32, NULL),
    SETTING(WIFI_PASSWORD, "network", "wifi_password", KIND_PASSWORD, "none", 8, 63, NULL),
    SETTING(GROUP, "network", "group", KIND_GROUP, "none", 1, 24, NULL),
    SETTING(CONTROL, "network", "control", SWITCH("no")),
};

const struct setting_info *setting_info(enum setting setting)
{
    return &table[setting];
}

void setting_name(enum setting setting, char name[SETTING_NAME_BYTES])
{
    snprintf(name, SETTING_NAME_BYTES, "%s.%s", table[setting].section, table[setting].key);
}

enum setting setting_find(const char *name)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        char known[SETTING_NAME_BYTES];
        setting_name(setting, known);
        if (strcmp(name, known) == 0) {
            return setting;
        }
    }
    return SETTING_COUNT;
}

bool setting_is_about_coins(enum setting setting)
{
    return strcmp(setting_info(setting)->section, "coins") == 0;
}
