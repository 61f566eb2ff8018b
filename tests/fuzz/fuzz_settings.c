/* Any bytes as the settings file. What is accepted must come back the same from storage. */
#include "draw/font.h"
#include "fuzz.h"
#include "settings/settings_file.h"
#include "storage/state.h"

static void require_stable(const struct settings *settings, enum setting setting)
{
    static struct settings again;
    char problem[SETTING_PROBLEM_BYTES];
    require(settings_set(&again, setting, settings_text(settings, setting), problem));
    require(strcmp(settings_text(&again, setting), settings_text(settings, setting)) == 0);
    require(settings_number(&again, setting) == settings_number(settings, setting));
}

/* The taught controls are settings too, which a backup can bring in. */
static void read_as_controls(const char *text)
{
    struct control_setup setup = {0};
    char entry[SETUP_ENTRY_BYTES];
    if (control_setup_read_entry(&setup, text)) {
        require(control_setup_entry(&setup, 0, entry) && control_setup_read_entry(&setup, entry));
    }
}

/* So can any row of stored records. */
static void read_as_rows(const char *text)
{
    static struct state state;
    state_init(&state);
    struct state_reader reader = {.state = &state};
    char *rows = strdup(text), *rest = rows;
    for (const char *row; (row = strsep(&rest, "\n"));) {
        state_read_row(&reader, row);
    }
    free(rows);
    require(state.records.money.credits >= 0 && font_covers(state.records.id));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = (char *)fuzz_copy(data, size);
    read_as_controls(text);
    read_as_rows(text);
    struct settings_file file = {0};
    settings_file_parse(&file, "upright.ini", text, size);
    free(text);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (file.given[setting]) {
            require_stable(&file.settings, setting);
        }
    }
    for (int i = 0; i < SETTINGS_FILE_PROBLEMS; i++) {
        require(font_covers(file.problems[i]));
    }
    return 0;
}
