#include <string.h>

#include "records/settings.h"
#include "support/test.h"

static struct settings settings;
static char problem[SETTING_PROBLEM_BYTES];

TEST(every_entry_fits_the_menu_and_its_default_is_properly_spelt)
{
    settings_init(&settings);
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const struct setting_info *info = setting_info(setting);
        assert_in_range(strlen(word(ENGLISH, info->label)), 1, 18);
        assert_in_range(strlen(word(ENGLISH, info->help)), 1, 76);
        assert_string_equal(settings_text(&settings, setting), info->initial);
        char name[SETTING_NAME_BYTES];
        setting_name(setting, name);
        assert_int_equal(setting_find(name), setting);
        for (int i = 0; info->choices && info->choices[i]; i++) {
            assert_true(settings_set(&settings, setting, info->choices[i], problem));
            assert_string_equal(settings_text(&settings, setting), info->choices[i]);
        }
    }
}

TEST(a_value_takes_its_proper_spelling)
{
    const struct {
        enum setting setting;
        int number;
        const char *typed, *spelt;
    } cases[] = {
        {SETTING_FREE_PLAY, 0, "OFF", "no"},
        {SETTING_FREE_PLAY, 0, "0", "no"},
        {SETTING_FREE_PLAY, 1, " True ", "yes"},
        {SETTING_VOLUME, 55, "55 %", "55"},
        {SETTING_VOLUME, 100, "+0100,0", "100"},
        {SETTING_DIFFICULTY, 2, "Hard", "hard"},
        {SETTING_ROTATE, ROTATE_90, "90°", "90"},
        {SETTING_ROTATE, ROTATE_0, "0.0", "0"},
        {SETTING_MONITOR, TUBE_15KHZ, "15 kHz", "15khz"},
        {SETTING_MODE, 0, "1280 X 720 @ 59,94 Hz", "1280x720@59.94"},
        {SETTING_MODE, 0, "1920×1080i@60", "1920x1080i@60"},
        {SETTING_MODE, 0, "Auto", "auto"},
        {SETTING_PORT, 0, "hdmi-a-2", "HDMI-A-2"},
        {SETTING_PORT, 0, "AUTO", "auto"},
        {SETTING_ASPECT, 0, "16 / 10", "16:10"},
        {SETTING_ASPECT, 0, "1,33", "1.33:1"},
        {SETTING_ASPECT, 0, "1.3333:1", "1.33:1"},
        {SETTING_ASPECT, 0, "1.50x1.05", "1.5:1.05"},
        {SETTING_PIN, 0, "0042", "0042"},
        {SETTING_BLOCKED_INITIALS, 0, "abc, x9z", "ABC X9Z"},
        {SETTING_BLOCKED_INITIALS, 0, "", "none"},
        {SETTING_HIDDEN_GAMES, 0, "GridBomb gridbomb", "gridbomb"},
        {SETTING_HIDDEN_GAMES, 0, "GridBomb / Battle, asteroid-run",
         "gridbomb/battle asteroid-run"},
        {SETTING_LANGUAGE, 0, "JA, de-AT; en ja", "ja de en"},
        {SETTING_LANGUAGE, 0, "ja、en", "ja en"},
        {SETTING_MESSAGE, 0, "", "none"},
        {SETTING_CURRENCY, 0, "usd", "USD"},
        {SETTING_CURRENCY, 0, "€", "EUR"},
        {SETTING_COIN_VALUE, 500, "0,5 €", "0.50"},
        {SETTING_COIN_VALUE, 250, "$.25", "0.25"},
        {SETTING_COIN_VALUE, 100000, "100円", "100"},
        {SETTING_COIN_VALUE, 25, "0.025", "0.025"},
        {SETTING_BONUS, 0, "4 : 3", "4:3"},
        {SETTING_CONTINUES, 1, "0", "0"},
        {SETTING_CONTEST_MODE, 0, "GridBomb/Arcade", "gridbomb/arcade"},
        {SETTING_CONTEST_SEED, 0, "0020270301", "20270301"},
        {SETTING_ZONE, 0, "America/New York", "America/New_York"},
        {SETTING_NAME, 0, "None", "None"},
        {SETTING_NAME, 0, "Joe’s – Café", "Joe’s – Café"},
        {SETTING_NAME, 0, "éééééééééééééééééééééééé", "éééééééééééééééééééééééé"},
        {SETTING_SOUND_DEVICE, 0, "hdmi:CARD=vc4,DEV=0", "hdmi:CARD=vc4,DEV=0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(settings_set(&settings, cases[i].setting, cases[i].typed, problem));
        assert_string_equal(settings_text(&settings, cases[i].setting), cases[i].spelt);
        assert_int_equal(settings_number(&settings, cases[i].setting), cases[i].number);
    }
}

TEST(a_bad_value_changes_nothing)
{
    const struct {
        enum setting setting;
        const char *typed;
    } cases[] = {
        {SETTING_FREE_PLAY, "2"},
        {SETTING_FREE_PLAY, ""},
        {SETTING_VOLUME, "-1"},
        {SETTING_VOLUME, "1,000"},
        {SETTING_VOLUME, "0.7"},
        {SETTING_VOLUME, "1   0"},
        {SETTING_VOLUME, "4294967297"},
        {SETTING_VOLUME, "auto"},
        {SETTING_IDLE_SECONDS, "9"},
        {SETTING_ROTATE, "45"},
        {SETTING_MODE, "wide"},
        {SETTING_PORT, "HDMI0"},
        {SETTING_ASPECT, "4:0"},
        {SETTING_ASPECT, "43"},
        {SETTING_PIN, "123"},
        {SETTING_PIN, "123456789"},
        {SETTING_PIN, ""},
        {SETTING_BLOCKED_INITIALS, "ABCD"},
        {SETTING_HIDDEN_GAMES, "pinball"},
        {SETTING_HIDDEN_GAMES, "gridbomb asteroid-run"},
        {SETTING_HIDDEN_GAMES, "gridbomb/versus"},
        {SETTING_HIDDEN_GAMES, "gridbomb/arcade gridbomb/battle gridbomb/classic asteroid-run"},
        {SETTING_LANGUAGE, "en xx"},
        {SETTING_LANGUAGE, ""},
        {SETTING_CURRENCY, "EURO"},
        {SETTING_CURRENCY, "ERU"},
        {SETTING_CURRENCY, "$"},
        {SETTING_COIN_VALUE, "1,000"},
        {SETTING_COIN_VALUE, "0"},
        {SETTING_COIN_VALUE, "50p"},
        {SETTING_COIN_VALUE, "0.0001"},
        {SETTING_BONUS, "4"},
        {SETTING_BONUS, "4:0"},
        {SETTING_BONUS, "4.5:3"},
        {SETTING_CONTEST_MODE, "gridbomb"},
        {SETTING_CONTEST_MODE, "gridbomb/battle"},
        {SETTING_CONTEST_SEED, "-1"},
        {SETTING_ZONE, "../../etc/passwd"},
        {SETTING_NAME, " "},
        {SETTING_NAME, "1234567890123456789012345"},
        {SETTING_SOUND_DEVICE, "a\nb"},
    };
    settings_init(&settings);
    struct settings before = settings;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(settings_set(&settings, cases[i].setting, cases[i].typed, problem));
        assert_non_null(strstr(problem, "must be"));
        assert_memory_equal(&settings, &before, sizeof settings);
    }
}

TEST(values_are_read_by_their_kind)
{
    settings_init(&settings);
    assert_string_equal(settings_shown(&settings, SETTING_PIN), "none");
    assert_float_equal(settings_aspect(&settings), 0, 0);
    settings_set(&settings, SETTING_PIN, "4711", problem);
    settings_set(&settings, SETTING_ASPECT, "3:4", problem);
    settings_set(&settings, SETTING_BLOCKED_INITIALS, "ABC DEF", problem);
    assert_string_equal(settings_shown(&settings, SETTING_PIN), "set");
    assert_float_equal(settings_aspect(&settings), 0.75f, 0);
    assert_true(settings_lists(&settings, SETTING_BLOCKED_INITIALS, "DEF"));
    assert_false(settings_lists(&settings, SETTING_BLOCKED_INITIALS, "C D"));
    assert_false(settings_lists(&settings, SETTING_BLOCKED_INITIALS, "AB"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_fits_the_menu_and_its_default_is_properly_spelt),
        cmocka_unit_test(a_value_takes_its_proper_spelling),
        cmocka_unit_test(a_bad_value_changes_nothing),
        cmocka_unit_test(values_are_read_by_their_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
