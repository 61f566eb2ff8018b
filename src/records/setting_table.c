/* The one table of settings. The keys of a section stand together. */
#include <stdio.h>
#include <string.h>

#include "records/settings.h"

#define SWITCH(initial) KIND_SWITCH, initial, 0, 1, NULL
#define NUMBER(initial, least, most) KIND_NUMBER, #initial, least, most, NULL
#define CHOICE(initial, choices) KIND_CHOICE, initial, 0, COUNT_OF(choices) - 2, choices

#define SLOT(number)                                                                               \
    "coins", "slot" #number, "SLOT " #number " VALUE",                                             \
        "How many coins one pulse from coin slot " #number " is worth.", NUMBER(1, 1, 99)

static const char *const coin_inputs[] = {"taught", "standard", NULL};
static const char *const difficulties[] = {"easy", "normal", "hard", NULL};
static const char *const rotations[] = {"auto", "0", "90", "180", "270", NULL};
static const char *const aspects[] = {"auto", "4:3", "5:4", "3:2", "16:10", "16:9", NULL};
static const char *const monitors[] = {"standard", "15khz", "25khz", NULL};
static const char *const renderers[] = {"auto", "cpu", "gpu", NULL};

static const struct setting_info table[SETTING_COUNT] = {
    [SETTING_NAME] = {"cabinet", "name", "NAME", "The name on the title screen.", KIND_NAME,
                      "UPRIGHT", 1, 24, NULL},
    [SETTING_PIN] = {"cabinet", "pin", "PIN", "The number that the service menu asks for.",
                     KIND_PIN, "none", 4, 8, NULL},
    [SETTING_IDLE_SECONDS] = {"cabinet", "idle_seconds", "IDLE SECONDS",
                              "How long the cabinet waits for a player who has walked away.",
                              NUMBER(30, 10, 600)},
    [SETTING_INITIALS] = {"cabinet", "initials", "ASK FOR INITIALS",
                          "Whether a player in the top ten is asked for initials.", SWITCH("yes")},
    [SETTING_BLOCKED_INITIALS] = {"cabinet", "blocked_initials", "BLOCKED INITIALS",
                                  "Initials to refuse, besides the built-in list of rude ones.",
                                  KIND_INITIALS, "none", 1, SETTING_TEXT_BYTES / 4, NULL},
    [SETTING_SLEEP_MINUTES] = {"cabinet", "sleep_minutes", "SLEEP MINUTES",
                               "The screen sleeps after this long untouched; 0 is never.",
                               NUMBER(0, 0, 600)},

    [SETTING_FREE_PLAY] = {"coins", "free_play", "FREE PLAY",
                           "Whether games start without a credit.", SWITCH("yes")},
    [SETTING_COIN_INPUTS] = {"coins", "inputs", "COIN INPUTS",
                             "With standard, keys 5 to 9 of any keyboard give credit until taught.",
                             CHOICE("taught", coin_inputs)},
    [SETTING_COINS_PER_CREDIT] = {"coins", "coins_per_credit", "COINS PER CREDIT",
                                  "How many coins it takes to buy credit.", NUMBER(1, 1, 99)},
    [SETTING_CREDITS_PER_COIN] = {"coins", "credits_per_coin", "CREDITS PER COIN",
                                  "How many credits those coins buy.", NUMBER(1, 1, 99)},
    [SETTING_SLOT1] = {SLOT(1)},
    [SETTING_SLOT2] = {SLOT(2)},
    [SETTING_SLOT3] = {SLOT(3)},
    [SETTING_SLOT4] = {SLOT(4)},

    [SETTING_LIVES] = {"game", "lives", "LIVES", "Lives at the start of an arcade game.",
                       NUMBER(3, 1, 9)},
    [SETTING_DIFFICULTY] = {"game", "difficulty", "DIFFICULTY", "How hard the arcade modes are.",
                            CHOICE("normal", difficulties)},
    [SETTING_HIDDEN_GAMES] = {"game", "hidden", "HIDDEN GAMES",
                              "Games to leave out of the menu and the attract mode.", KIND_GAMES,
                              "none", 0, 0, NULL},

    [SETTING_MODE] = {"display", "mode", "SCREEN MODE",
                      "The screen's size and rate; one that it does not offer counts as auto.",
                      KIND_MODE, "auto", 0, 0, NULL},
    [SETTING_ROTATE] = {"display", "rotate", "ROTATE",
                        "How far the picture is turned clockwise, in degrees.",
                        CHOICE("auto", rotations)},
    [SETTING_MARGIN] = {"display", "margin", "MARGIN",
                        "Percent left black at each edge, for a screen that cuts edges off.",
                        NUMBER(0, 0, 10)},
    [SETTING_ASPECT] = {"display", "aspect", "SCREEN SHAPE",
                        "The shape of the glass, for a screen whose pixels are not square.",
                        KIND_ASPECT, "auto", 0, 0, aspects},
    [SETTING_MONITOR] = {"display", "monitor", "MONITOR",
                         "With 15khz or 25khz, an arcade tube is sent only modes that it can take.",
                         CHOICE("standard", monitors)},
    [SETTING_RENDERER] = {"display", "renderer", "RENDERER",
                          "What draws the picture; auto takes the GPU where there is a real one.",
                          CHOICE("auto", renderers)},
    [SETTING_SCANLINES] = {"display", "scanlines", "SCANLINES",
                           "Dark lines between the rows, as on a tube; needs the GPU.",
                           SWITCH("no")},
    [SETTING_GLOW] = {"display", "glow", "GLOW", "A soft halo around bright things; needs the GPU.",
                      SWITCH("no")},

    [SETTING_VOLUME] = {"sound", "volume", "VOLUME", "How loud all sound is.", NUMBER(70, 0, 100)},
    [SETTING_MUSIC] = {"sound", "music", "MUSIC", "Whether music plays.", SWITCH("yes")},
    [SETTING_EFFECTS] = {"sound", "effects", "EFFECTS", "Whether sound effects play.",
                         SWITCH("yes")},
    [SETTING_ATTRACT_SOUND] = {"sound", "attract", "ATTRACT SOUND",
                               "Whether the attract mode makes any sound.", SWITCH("yes")},
    [SETTING_SOUND_DEVICE] = {"sound", "device", "SOUND DEVICE", "Where the sound goes.",
                              KIND_DEVICE, "auto", 0, 0, NULL},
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
