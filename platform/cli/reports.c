#include "cli/reports.h"

#include <errno.h>
#include <string.h>

#include "log.h"
#include "settings/settings_file.h"
#include "storage/folder.h"

/* Says what is wrong with the folder, and returns whether there is anything true to print. */
static bool is_usable(const char *folder, const struct contents *contents)
{
    if (contents->notice) {
        log_line("%s: %s", folder, contents->notice);
    } else if (contents->condition == CONDITION_MISSING) {
        log_line("cannot use %s as the state folder: %s", folder,
                 file_exists(path_of("%s/.", folder).text) ? "no cabinet has stored anything there"
                                                           : strerror(errno));
    } else if (contents->condition == CONDITION_UNREADABLE) {
        log_line("cannot read the records in %s", folder);
    } else if (contents->condition == CONDITION_NEWER) {
        log_line("the records in %s are from a newer release of Upright", folder);
    } else if (contents->state.records.lost) {
        log_line("the earlier records in %s were lost; these began afterwards", folder);
    }
    return contents->condition == CONDITION_GOOD;
}

static void print_settings(const struct settings *settings)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        char name[SETTING_NAME_BYTES];
        setting_name(setting, name);
        printf("%s = %s\n", name, settings_shown(settings, setting));
    }
}

bool report_config(const char *config, const char *state_dir, bool must_exist)
{
    struct contents contents;
    folder_load(state_dir, &contents);
    bool is_new = contents.condition == CONDITION_MISSING;
    bool usable = (is_new && !must_exist) || is_usable(state_dir, &contents);
    if (is_new && !usable) {
        return false;
    }
    struct settings_file file = {0};
    settings_file_read(&file, config);
    if (!file.found) {
        log_line("%s: %s", config, strerror(ENOENT));
    }
    settings_file_apply(&file, &contents.state.records, &contents.state.last_read, is_new);
    print_settings(&contents.state.records.settings);
    return usable && file.found && file.problem_count == 0;
}

bool report_csv(const char *state_dir, csv_writer *write)
{
    struct contents contents;
    folder_load(state_dir, &contents);
    if (!is_usable(state_dir, &contents)) {
        return false;
    }
    write(stdout, &contents.state.records, CSV_FOR_PROGRAMS);
    return true;
}
