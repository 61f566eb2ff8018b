/*
 * The shipped settings file and the manual's table follow the table of settings. With
 * UPRIGHT_REWRITE set, this rewrites them instead of failing.
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "rig.h"
#include "settings/settings_file.h"

#define SHIPPED "platform/settings/upright.ini"

static void write_example(FILE *file, enum setting setting, const char *name, const char *values)
{
    const struct setting_info *info = setting_info(setting);
    if (setting == 0 || strcmp(info->section, setting_info(setting - 1)->section) != 0) {
        fprintf(file, "\n# ---- %s ----\n", info->section);
    }
    fprintf(file, "\n# %s\n# Values: %s.\n#%s = %s\n", word(ENGLISH, info->help), values, name,
            info->initial);
}

static void write_row(FILE *file, enum setting setting, const char *name, const char *values)
{
    const struct setting_info *info = setting_info(setting);
    fprintf(file, "| `%s` | `%s` | %s | %s |\n", name, info->initial, values,
            word(ENGLISH, info->help));
}

/* All that follows `mark` in the file is one entry for each setting. */
static void assert_ends_in_entries(const char *path, const char *mark,
                                   void (*write_entry)(FILE *, enum setting, const char *,
                                                       const char *))
{
    char *found = (char *)file_read(path, RIG_FILE_BYTES).data, *wanted;
    assert_contains(found, mark);
    size_t size;
    FILE *file = open_memstream(&wanted, &size);
    fprintf(file, "%.*s%s", (int)(strstr(found, mark) - found), found, mark);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        char name[SETTING_NAME_BYTES], values[SETTING_PROBLEM_BYTES];
        setting_name(setting, name);
        setting_describe(setting, values);
        write_entry(file, setting, name, values);
    }
    fclose(file);
    if (getenv("UPRIGHT_REWRITE")) {
        rig_write(path, wanted);
    } else {
        assert_string_equal(found, wanted);
    }
    free(found);
    free(wanted);
}

TEST(the_shipped_file_has_every_setting)
{
    assert_ends_in_entries(SHIPPED, "Each line shows the default.\n", write_example);
}

TEST(the_manual_has_every_setting)
{
    assert_ends_in_entries("docs/owners/settings.md", "| Meaning |\n|---|---|---|---|\n",
                           write_row);
}

static int count_given(struct bytes contents)
{
    struct settings_file file = {0};
    settings_file_parse(&file, SHIPPED, (char *)contents.data, contents.size);
    free(contents.data);
    assert_int_equal(file.problem_count, 0);
    int given = 0;
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        given += file.given[setting];
    }
    return given;
}

TEST(the_shipped_file_sets_nothing_until_a_mark_is_taken_away)
{
    assert_int_equal(count_given(file_read(SHIPPED, SETTINGS_FILE_BYTES)), 0);
    struct bytes contents = file_read(SHIPPED, SETTINGS_FILE_BYTES);
    for (char *at = (char *)contents.data; (at = strstr(at, "\n#")); at++) {
        at[1] = at[2] >= 'a' ? ' ' : '#';
    }
    assert_int_equal(count_given(contents), SETTING_COUNT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_shipped_file_has_every_setting),
        RIG_TEST(the_manual_has_every_setting),
        RIG_TEST(the_shipped_file_sets_nothing_until_a_mark_is_taken_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
