#include "support/test.h"

#include <string.h>

#include "base/catalog.h"
#include "base/message.h"
#include "base/words.h"
#include "draw/font.h"

static void assert_drawable(int language, const char *text)
{
    if (!font_covers(text)) {
        fail_msg("%s: the typefaces lack a character of \"%s\"", language_code(language), text);
    }
}

TEST(every_word_and_message_can_be_drawn_in_every_language)
{
    for (int language = 0; language < language_count(); language++) {
        for (int which = WORD_NONE + 1; which < WORD_COUNT; which++) {
            assert_drawable(language, word(language, which));
        }
        for (const char *it = CATALOGS[language].messages; *it; it += strlen(it) + 1) {
            assert_drawable(language, message_translate(language, it).text);
            it += strlen(it) + 1;
        }
    }
}

TEST(what_is_not_translated_is_english)
{
    int german = language_find("de");
    assert_string_equal(word(german, WORD_BACK), "ZURÜCK");
    assert_string_equal(word(german, WORD_SERVICE_MENU), "SERVICE MENU");
    assert_false(language_has_service_menu(german));
    assert_true(language_has_service_menu(language_find("ja")));
    assert_int_equal(language_find("xx"), -1);
}

TEST(a_message_is_translated_with_what_was_filled_into_it)
{
    int japanese = language_find("ja");
    const char *message = "no sound from hw:%n: another program has it";
    assert_string_equal(message_translate(japanese, message).text,
                        "hw:%nから音が出ません:別のプログラムが使用中です");
    assert_string_equal(
        message_translate(japanese, "upright.ini line 3: slot1 belongs under [coins]").text,
        "upright.iniの3行目:slot1は[coins]の下に書いてください");
    assert_string_equal(message_translate(ENGLISH, message).text, message);
    assert_string_equal(message_translate(japanese, "no sound here").text, "no sound here");
    assert_string_equal(message_translate(japanese, "").text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_and_message_can_be_drawn_in_every_language),
        cmocka_unit_test(what_is_not_translated_is_english),
        cmocka_unit_test(a_message_is_translated_with_what_was_filled_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
