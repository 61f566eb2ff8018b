#include "support/test.h"

#include <string.h>

#include "base/catalog.h"
#include "base/message.h"
#include "base/words.h"
#include "ui/text.h"

/* On the narrowest screen. */
#define SCREEN_WIDTH 240
#define HELP_WIDTH 228
#define HELP_HEIGHT (3 * LINE_HEIGHT)
#define LABEL_WIDTH 96

static const char *const NAMES[WORD_COUNT] = {
#define WORD(name, text) [WORD_##name] = #name,
#include "base/service_words.def"
#include "base/words.def"
#include "game_words.def"
#undef WORD
};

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

static float width_of(int language, enum word which)
{
    return text_width(word(language, which), text_small(WHITE, ALIGN_LEFT));
}

static bool fits_like_english(int language, enum word which)
{
    if (strstr(NAMES[which], "_HELP")) {
        return text_height(word(language, which), HELP_WIDTH) <=
               fmaxf(HELP_HEIGHT, text_height(word(ENGLISH, which), HELP_WIDTH));
    }
    return width_of(language, which) <= fmaxf(LABEL_WIDTH, width_of(ENGLISH, which));
}

/* This holds the pages that a walk through the menu does not reach. */
TEST(an_owners_word_fits_any_row_or_else_the_room_of_its_english)
{
    for (int language = 0; language < language_count(); language++) {
        for (enum word which = WORD_NONE + 1; which < WORD_PRESS_START; which++) {
            if (!fits_like_english(language, which)) {
                fail_msg("%s.po: %s is too long", language_code(language), NAMES[which]);
            }
        }
    }
}

/* It would shrink to fit, but then lose strokes on a small screen. */
TEST(a_banner_or_prompt_of_asteroid_run_fits_the_screen)
{
    for (int language = 0; language < language_count(); language++) {
        for (enum word which = WORD_AR_WAVE; which <= WORD_AR_HUNTERS_COMING; which++) {
            if (width_of(language, which) > SCREEN_WIDTH - 4) {
                fail_msg("%s.po: %s is too long", language_code(language), NAMES[which]);
            }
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
        cmocka_unit_test(an_owners_word_fits_any_row_or_else_the_room_of_its_english),
        cmocka_unit_test(a_banner_or_prompt_of_asteroid_run_fits_the_screen),
        cmocka_unit_test(what_is_not_translated_is_english),
        cmocka_unit_test(a_message_is_translated_with_what_was_filled_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
