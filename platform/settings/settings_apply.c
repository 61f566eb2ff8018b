/* The rule for when a key of the settings file takes effect. */
#include <string.h>

#include "settings/settings_file.h"

static bool asks_to_charge(const struct settings_file *file)
{
    return file->bad_free_play ||
           (file->given[SETTING_FREE_PLAY] && !settings_number(&file->settings, SETTING_FREE_PLAY));
}

/*
 * A file that could not be read says nothing about which keys it has. The PIN that was last read is
 * never forgotten, so an old line that comes back cannot undo a PIN that was set since.
 */
static void apply_key(const struct settings_file *file, struct settings *settings, char *last_read,
                      enum setting setting, bool even_if_read)
{
    const struct setting_value *value = &file->settings.values[setting];
    if (file->given[setting] && (even_if_read || strcmp(value->text, last_read) != 0)) {
        settings->values[setting] = *value;
        memcpy(last_read, value->text, SETTING_TEXT_BYTES);
    } else if (!file->given[setting] && file->found && !file->incomplete &&
               setting != SETTING_PIN) {
        last_read[0] = '\0';
    }
}

void settings_file_apply(const struct settings_file *file, struct records *records,
                         struct last_read *last_read, bool is_new)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        bool about_coins = setting_is_about_coins(setting);
        if (!(about_coins && file->bad_coins)) {
            apply_key(file, &records->settings, last_read->values[setting], setting,
                      about_coins && records->price_unknown);
        }
    }
    if (!file->bad_coins && file->given[SETTING_FREE_PLAY]) {
        records->price_unknown = false;
    } else if (file->bad_coins && is_new && asks_to_charge(file)) {
        records_forget_price(records);
    }
}
