/* upright.ini as people save it, and the rule for when a key applies. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "rig.h"
#include "settings/settings_file.h"

static struct settings_file file;
static const char *out, *logged;

static void read_bytes(const char *text, size_t size)
{
    assert_true(file_write(rig.config.text, (struct bytes){(uint8_t *)text, size}, DEFFILEMODE));
    file = (struct settings_file){0};
    rig_listen();
    settings_file_read(&file, rig.config.text);
    rig_heard(&out, &logged);
}

static void read_text(const char *text)
{
    read_bytes(text, strlen(text));
}

static void assert_gives(const char *text, enum setting setting, const char *value)
{
    read_text(text);
    assert_string_equal(logged, "");
    assert_true(file.given[setting]);
    assert_string_equal(settings_text(&file.settings, setting), value);
}

TEST(every_way_of_saving_gives_the_same_setting)
{
    const char *texts[] = {
        "[coins]\ncoins_per_credit=2",
        "\xEF\xBB\xBF[coins]\r\ncoins_per_credit = 2\r\n",
        "[coins]\rcoins_per_credit = 2\r",
        "[COINS]\nCoins_Per_Credit: 2\n",
        "  [ coins ] # money\n  free_play = no\n\tcoins per-credit\t=\t2  \n",
        "[coins]\ncoins_per_credit = \"2\" ; two\n",
        "[coins]\ncoins_per_credit = '2'# two\n",
        "[coins]\ncoins_per_credit = “2”\n",
        "[coins]\ncoins_per_credit = 2#two\n",
        "[coins]\n\u00A0coins_per_credit\u00A0=\u00A02\u00A0\n",
        "[coins]\ncoins_per_credit = 2,0\ncoins_per_credit = 02\n",
        "\u3000［ｃｏｉｎｓ］\u3000＃ お金\ncoins＿per＿credit\u3000＝\u3000２\u200B\n",
        "; caf\xE9\n[sound]\ncoins.coins_per_credit = 2\n",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_gives(texts[i], SETTING_COINS_PER_CREDIT, "2");
    }
}

TEST(a_long_line_is_one_line)
{
    for (int width = 150; width < 420; width++) {
        struct path text =
            path_of("[sound]\nvolume = 5 #%*s\n#%*s\n", width, "x", width, "volume = 9");
        assert_gives(text.text, SETTING_VOLUME, "5");
    }
}

TEST(a_name_keeps_its_punctuation)
{
    const char *pairs[][2] = {
        {"\"Rock ; Roll # x\" ; ours", "Rock ; Roll # x"},
        {"Arcade #1", "Arcade #1"},
        {"Bar # 1", "Bar # 1"},
        {"ＢＡＲ\u3000＃１", "BAR #1"},
        {"Joe's; A=B: C#", "Joe's; A=B: C#"},
        {"'Joe's'", "Joe's"},
        {"'Round Midnight", "'Round Midnight"},
        {"Café Größe", "Café Größe"},
        {"科学館", "科学館"},
        {"ｹﾞｰﾑ", "ゲーム"},
        {"Cafe\u0301\u00A0Gro\u0308ße", "Café Größe"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_gives(path_of("cabinet.name = %s", pairs[i][0]).text, SETTING_NAME, pairs[i][1]);
    }
}

TEST(a_bad_line_is_named_with_its_cause_and_the_rest_applies)
{
    const char *pairs[][2] = {
        {"volum = 5", "there is no setting called \"sound.volum\""},
        {"volume = 101", "sound.volume must be a whole number from 0 to 100"},
        {"volume = 5,5", "sound.volume must be"},
        {"volume = 5 0", "sound.volume must be"},
        {"volume =", "sound.volume must be"},
        {"volume 5", "expected a [section], or a key = value"},
        {"[sound", "expected a [section]"},
        {"[sound] volume = 5", "expected a [section]"},
        {"lives = 5", "lives belongs under [game]"},
        {"cabinet.blocked_initials = ABC;XY", "groups of three"},
        {"music = yes", "sound.music was given another value before"},
        {"cabinet.name = 게임", "cabinet.name has a character that the cabinet's font lacks"},
        {"cabinet.name = Caf\xE9", "not saved as UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        read_text(path_of("[sound]\r\nmusic = no\r\n%s\r\neffects = no", pairs[i][0]).text);
        assert_int_equal(file.problem_count, 1);
        assert_contains(file.problems[0], "upright.ini line 3: ");
        assert_contains(file.problems[0], pairs[i][1]);
        assert_true(file.given[SETTING_MUSIC] && file.given[SETTING_EFFECTS]);
        assert_false(file.given[SETTING_VOLUME] || file.given[SETTING_NAME]);
    }
}

TEST(no_mistake_reveals_the_pin)
{
    read_text("[cabinet]\npin 4711\npni = 4711\npin = 4711x\npin 4711 = yes\n4711 = pin\n"
              "pin = 47110\npin = 4711\n[4711]\nname = x\npin = 4711\npin 4 7 1 1: x");
    assert_int_equal(file.problem_count, 9);
    logged = strstr(logged, " line");
    assert_null(strstr(logged, "4711"));
    assert_null(strstr(logged, "4_7"));
    assert_null(memmem(file.problems, sizeof file.problems, "4711", 4));
    assert_string_equal(file.problems[7], "the settings file has 2 more problems");
}

TEST(a_file_that_cannot_be_read_is_refused_with_its_cause)
{
    read_bytes("\xFF\xFE[\0s\0", 6);
    assert_contains(file.problems[0], "UTF-16");
    read_text("{\\rtf1\\ansi\nsound.volume = 5\n}");
    assert_contains(file.problems[0], "rich text");
    static char text[SETTINGS_FILE_BYTES + 2];
    snprintf(text, sizeof text, "%-*s", (int)SETTINGS_FILE_BYTES + 1, "sound.volume = 5");
    read_bytes(text, SETTINGS_FILE_BYTES);
    assert_true(file.given[SETTING_VOLUME]);
    read_bytes(text, SETTINGS_FILE_BYTES + 1);
    assert_contains(file.problems[0], "64 KiB");
    assert_false(file.given[SETTING_VOLUME]);
}

TEST(txt_may_be_added_to_the_name_even_beside_the_shipped_file)
{
    rig_write(path_of("%s.txt", rig.config.text).text, "sound.volume = 5\nx");
    rig_start();
    assert_string_equal(rig_setting(SETTING_VOLUME), "5");
    assert_contains(rig.app.core.machine.settings_problems[0], "upright.ini.txt line 2");
    read_text("# all comments\n");
    assert_true(file.given[SETTING_VOLUME]);
}

/* NULL takes the file away. */
static void assert_volume_with(const char *text, const char *volume)
{
    if (text) {
        rig_write(rig.config.text, text);
    } else {
        rig_remove(rig.config.text);
    }
    rig_restart();
    assert_string_equal(rig_setting(SETTING_VOLUME), volume);
}

TEST(a_key_applies_when_it_is_new_or_has_changed)
{
    assert_volume_with("sound.volume = 50", "50");
    rig_set(SETTING_VOLUME, "30");
    assert_volume_with("[Sound]\nVolume = \"50\"", "30");
    assert_volume_with("sound.volume = 60", "60");
    rig_set(SETTING_VOLUME, "30");
    assert_volume_with("# sound.volume = 60", "30");
    assert_volume_with("sound.volume = 60", "60");
    rig_set(SETTING_VOLUME, "30");
    assert_volume_with("sound.volume = loud", "30");
    assert_volume_with("sound.volume = 60", "60");
}

TEST(a_start_without_a_readable_file_undoes_nothing)
{
    assert_volume_with("sound.volume = 50", "50");
    rig_set(SETTING_VOLUME, "30");
    assert_volume_with(NULL, "30");
    assert_volume_with("\xFF\xFE", "30");
    assert_volume_with("sound.volume = 50", "30");
}

TEST(only_none_clears_the_pin)
{
    rig_start();
    rig_furnish();
    assert_volume_with("cabinet.pin =", "70");
    rig_assert_furnished();
    assert_volume_with("cabinet.pin = NONE", "70");
    assert_string_equal(rig_setting(SETTING_PIN), "none");
}

TEST(a_name_is_never_cut_in_silence)
{
    const char *names[] = {"Rock ; Roll", "Rock # ours", "Rock #ours ;x"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        read_text(path_of("cabinet.name = %s", names[i]).text);
        assert_string_equal(settings_text(&file.settings, SETTING_NAME), "Rock");
        assert_contains(file.problems[0], "put it in quotes");
    }
}

TEST(a_semicolon_in_a_list_parts_its_items)
{
    const char *lists[] = {
        "ABC;XYZ", "abc; xyz", "ABC ; XYZ", "ABC；XYZ;", "ABC ; XYZ ; rude ones", "ABC XYZ # QQQ"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        assert_gives(path_of("cabinet.blocked_initials = %s", lists[i]).text,
                     SETTING_BLOCKED_INITIALS, "ABC XYZ");
    }
}

/* Each would follow a good line that asks for three credits a coin. */
static const char *const BAD_COINS[] = {
    "free_play = no\ncoins_per_credit = 100",
    "free_play = no\ncoins_per_credt = 2",
    "free_play = no\ncons_per_cerdit 2",
    "free_play = no\ncoins_per_credit = 2\ncoins_per_credit = 4",
    "free_play = no\n[game]\ninputs = standard",
    "free_play = no\n[conis]\ncoins_per_credit = 2",
    "free_play = nope",
    "freeplay = no",
    "[cions]\nfree_play = no",
    "free_play no",
};

static void start_with_coins(const char *lines)
{
    rig_write(rig.config.text,
              path_of("sound.volume = 5\n[coins]\ncredits_per_coin = 3\n%s", lines).text);
    rig_restart();
    assert_string_equal(rig_setting(SETTING_VOLUME), "5");
}

static void assert_price(const char *free_play, const char *credits_per_coin, bool unknown)
{
    assert_string_equal(rig_setting(SETTING_FREE_PLAY), free_play);
    assert_string_equal(rig_setting(SETTING_CREDITS_PER_COIN), credits_per_coin);
    assert_int_equal(rig.app.core.records.price_unknown, unknown);
}

TEST(a_bad_line_about_coins_changes_no_price)
{
    rig_start();
    for (int i = 0; i < COUNT_OF(BAD_COINS); i++) {
        start_with_coins(BAD_COINS[i]);
        assert_price("yes", "1", false);
        assert_contains(rig.app.core.machine.settings_problems[1], "no line about coins is used");
    }
    start_with_coins("free_play = no\n[display]\nrotat = 90\n[cabinet]\nname = Free Coin ゲ");
    assert_price("no", "3", false);
}

TEST(a_new_cabinet_that_a_bad_file_asks_to_charge_has_no_price_until_it_is_mended)
{
    for (int i = 0; i < COUNT_OF(BAD_COINS); i++) {
        for (int start = 0; start < 2; start++) {
            start_with_coins(BAD_COINS[i]);
            assert_price("no", "1", true);
            assert_true(rig.app.core.machine.storage.factory_price_unknown);
        }
        start_with_coins("free_play = no");
        assert_price("no", "3", false);
        rig_stop();
        rig_remove(rig.folder.text);
    }
    start_with_coins("free_play = yes\nslot1 = 0");
    assert_price("yes", "1", false);
}

TEST(the_factory_settings_are_the_defaults_with_the_file)
{
    start_with_coins("free_play = no");
    rig_set(SETTING_VOLUME, "30");
    rig_set(SETTING_LIVES, "9");
    rig_restart();
    const struct settings *factory = &rig.app.core.machine.storage.factory;
    assert_int_equal(settings_number(factory, SETTING_VOLUME), 5);
    assert_int_equal(settings_number(factory, SETTING_LIVES), 3);
    assert_int_equal(settings_number(factory, SETTING_FREE_PLAY), 0);
}

static void assert_pin_with(const char *text, const char *pin)
{
    assert_volume_with(text, "70");
    assert_string_equal(rig_setting(SETTING_PIN), pin);
}

TEST(an_old_pin_line_never_undoes_a_newer_pin_but_a_new_line_does)
{
    assert_pin_with("cabinet.pin = none", "none");
    rig_set(SETTING_PIN, "4711");
    const char *spells[] = {"", "cabinet.pin = 12", "cabinet.pni = none", NULL};
    for (int i = 0; i < COUNT_OF(spells); i++) {
        assert_pin_with(spells[i], "4711");
        assert_pin_with("cabinet.pin = none", "4711");
    }
    assert_pin_with("cabinet.pin = 2580", "2580");
    assert_pin_with("cabinet.pin = none", "none");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_way_of_saving_gives_the_same_setting),
        RIG_TEST(a_long_line_is_one_line),
        RIG_TEST(a_name_keeps_its_punctuation),
        RIG_TEST(a_bad_line_is_named_with_its_cause_and_the_rest_applies),
        RIG_TEST(no_mistake_reveals_the_pin),
        RIG_TEST(a_file_that_cannot_be_read_is_refused_with_its_cause),
        RIG_TEST(txt_may_be_added_to_the_name_even_beside_the_shipped_file),
        RIG_TEST(a_key_applies_when_it_is_new_or_has_changed),
        RIG_TEST(a_start_without_a_readable_file_undoes_nothing),
        RIG_TEST(only_none_clears_the_pin),
        RIG_TEST(a_name_is_never_cut_in_silence),
        RIG_TEST(a_semicolon_in_a_list_parts_its_items),
        RIG_TEST(a_bad_line_about_coins_changes_no_price),
        RIG_TEST(a_new_cabinet_that_a_bad_file_asks_to_charge_has_no_price_until_it_is_mended),
        RIG_TEST(the_factory_settings_are_the_defaults_with_the_file),
        RIG_TEST(an_old_pin_line_never_undoes_a_newer_pin_but_a_new_line_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
