#include "records/setting_lists.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "records/mode_names.h"
#include "records/scores.h"

/* No item has a byte beyond ASCII, so those of the Japanese comma can stand here singly. */
#define SEPARATORS " \t,;、"

/* Takes the next item of a list, in lower case; false at the end. A slash joins its neighbours. */
static bool take_item(const char **at, char item[SETTING_TEXT_BYTES])
{
    size_t length = 0;
    for (*at += strspn(*at, SEPARATORS); **at; (*at)++) {
        bool by_slash = (*at)[strspn(*at, " ")] == '/' || (length && item[length - 1] == '/');
        if (!strchr(SEPARATORS, **at)) {
            item[length++] = (char)tolower((unsigned char)**at);
        } else if (!by_slash) {
            break;
        }
    }
    item[length] = '\0';
    return length > 0;
}

/* False if there is no room for it. */
static bool add_item(struct setting_value *value, const char *item)
{
    size_t length = strlen(value->text), room = sizeof value->text - length;
    return snprintf(value->text + length, room, length ? " %s" : "%s", item) < (int)room;
}

bool spell_initials(const char *text, int most, struct setting_value *value)
{
    char item[SETTING_TEXT_BYTES];
    while (take_item(&text, item)) {
        for (char *at = item; *at; at++) {
            if (!isalnum((unsigned char)*at)) {
                return false;
            }
            *at = (char)toupper((unsigned char)*at);
        }
        if (strlen(item) != INITIALS_LENGTH || most-- == 0) {
            return false;
        }
        add_item(value, item);
    }
    return value->text[0] || add_item(value, "none");
}

static unsigned all_modes(int game)
{
    return (1u << games_at(game)->mode_count) - 1;
}

/* A game with all of its modes is written as the game. */
static bool add_modes(struct setting_value *value, int game, unsigned modes)
{
    if (modes == all_modes(game)) {
        return add_item(value, games_at(game)->id);
    }
    bool fits = true;
    for (int mode = 0; modes >> mode; mode++) {
        char name[MODE_PATH_BYTES];
        fits &= !(modes >> mode & 1) || add_item(value, mode_name_write(game, mode, name));
    }
    return fits;
}

bool spell_games(const char *text, struct setting_value *value)
{
    unsigned modes[GAMES_MAX] = {0};
    for (char item[SETTING_TEXT_BYTES]; take_item(&text, item);) {
        int game = games_find(item), mode = -1;
        if (game < 0 && !mode_name_read(item, &game, &mode)) {
            return false;
        }
        modes[game] |= mode < 0 ? all_modes(game) : 1u << mode;
    }
    bool fits = true, some_left = false;
    for (int game = 0; game < games_count(); game++) {
        fits &= add_modes(value, game, modes[game]);
        some_left |= modes[game] != all_modes(game);
    }
    return fits && some_left && (value->text[0] || add_item(value, "none"));
}

bool spell_game_mode(const char *text, struct setting_value *value)
{
    char item[SETTING_TEXT_BYTES], more[SETTING_TEXT_BYTES];
    int game, mode;
    return take_item(&text, item) && !take_item(&text, more) &&
           mode_name_read(item, &game, &mode) && games_at(game)->modes[mode].scored &&
           add_item(value, item);
}

/* A region, as in de-AT or ja_JP, is dropped, and so is a language that comes again. */
bool spell_languages(const char *text, struct setting_value *value)
{
    unsigned seen = 0;
    for (char item[SETTING_TEXT_BYTES]; take_item(&text, item);) {
        item[strcspn(item, "-_")] = '\0';
        int language = language_find(item);
        if (language < 0) {
            return false;
        }
        if (!(seen >> language & 1)) {
            add_item(value, item);
        }
        seen |= 1u << language;
    }
    return seen != 0;
}
