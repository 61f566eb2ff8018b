/* The operator's settings. One table describes each for the file, the manual and the menu. */
#pragma once

#include "records/setting_spelling.h"
#include "screen/tube.h"

#define SETTING_NAME_BYTES 48
#define SETTING_PROBLEM_BYTES 160

enum setting {
    SETTING_NAME,
    SETTING_MESSAGE,
    SETTING_LANGUAGE,
    SETTING_PIN,
    SETTING_IDLE_SECONDS,
    SETTING_INITIALS,
    SETTING_BLOCKED_INITIALS,
    SETTING_SLEEP_MINUTES,
    SETTING_FREE_PLAY,
    SETTING_COIN_INPUTS,
    SETTING_COINS_PER_CREDIT,
    SETTING_CREDITS_PER_COIN,
    SETTING_BONUS,
    SETTING_CURRENCY,
    SETTING_COIN_VALUE,
    SETTING_SLOT1,
    SETTING_SLOT2,
    SETTING_SLOT3,
    SETTING_SLOT4,
    SETTING_LIVES,
    SETTING_DIFFICULTY,
    SETTING_MAX_MINUTES,
    SETTING_CONTINUES,
    SETTING_HIDDEN_GAMES,
    SETTING_CONTEST_MODE,
    SETTING_CONTEST_NAME,
    SETTING_CONTEST_SEED,
    SETTING_ZONE,
    SETTING_OPEN_HOURS,
    SETTING_QUIET_HOURS,
    SETTING_MODE,
    SETTING_ROTATE,
    SETTING_MARGIN,
    SETTING_ASPECT,
    SETTING_MONITOR,
    SETTING_RENDERER,
    SETTING_SCANLINES,
    SETTING_GLOW,
    SETTING_PORT,
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_ATTRACT_SOUND,
    SETTING_SOUND_DEVICE,
    SETTING_SPINNER_SPEED,
    SETTING_TOUCH_MIRROR,
    SETTING_TOUCH_LOW,
    SETTING_BROKER,
    SETTING_USER,
    SETTING_PASSWORD,
    SETTING_WIFI,
    SETTING_WIFI_PASSWORD,
    SETTING_GROUP,
    SETTING_CONTROL,
    SETTING_COUNT
};

/* The numbers of the choices. Difficulty's are those of game.h. */
enum {
    INPUTS_TAUGHT,
    INPUTS_STANDARD
};
enum {
    ROTATE_AUTO,
    ROTATE_0,
    ROTATE_90,
    ROTATE_180,
    ROTATE_270
};
enum {
    RENDERER_AUTO,
    RENDERER_CPU,
    RENDERER_GPU
};

struct settings {
    struct setting_value values[SETTING_COUNT];
};

const struct setting_info *setting_info(enum setting setting);

/* Its section, a dot and its key. */
void setting_name(enum setting setting, char name[SETTING_NAME_BYTES]);

bool setting_is_about_coins(enum setting setting);

/* SETTING_COUNT if there is none of that name. */
enum setting setting_find(const char *name);

/* The values that it takes, in words: "a whole number from 1 to 9". */
void setting_describe(enum setting setting, char words[SETTING_PROBLEM_BYTES]);

void settings_init(struct settings *settings);

/*
 * Takes a value as a person writes it. If it is bad, changes nothing and says why (if asked), in
 * words to follow the setting's name. They never repeat the value, which may be a PIN.
 */
bool settings_set(struct settings *settings, enum setting setting, const char *text,
                  char problem[SETTING_PROBLEM_BYTES]);

/* The value for people to see: the same as settings_text, but a secret is "set" or "none". */
const char *settings_shown(const struct settings *settings, enum setting setting);

/* The text, or an empty one in place of "none". */
const char *settings_given(const struct settings *settings, enum setting setting);

/* Whether `game.hidden` names that mode, or its game. */
bool settings_hide(const struct settings *settings, int game, int mode);

/* Whether `item` is one of the words of a list setting. */
bool settings_lists(const struct settings *settings, enum setting setting, const char *item);

/* `display.aspect` as width over height; 0 for auto. */
float settings_aspect(const struct settings *settings);

static inline int settings_number(const struct settings *settings, enum setting setting)
{
    return settings->values[setting].number;
}

static inline const char *settings_text(const struct settings *settings, enum setting setting)
{
    return settings->values[setting].text;
}
