/* The view does not shrink its words, so each must fit the field as it is, in every language. */
#include "support/test.h"

#include "games/gridbomb/view/layers.h"

#define CARD_INDENT 46 /* of an enemy's name and note, on the map between stages */
#define NUMBER_CELLS 3

static void assert_fit(enum word first, enum word last, struct text_style style, float width)
{
    assert_true(first <= last);
    for (int language = 0; language < language_count(); language++) {
        for (enum word which = first; which <= last; which++) {
            if (font_bounds(word(language, which), vec(0, 0), style).w > width) {
                fail_msg("\"%s\" is wider than %.0f units", word(language, which), (double)width);
            }
        }
    }
}

TEST(titles_fit_the_ribbon)
{
    struct text_style title = {.size = 2};
    assert_fit(WORD_GB_TUSK, WORD_GB_BOILER, title, FIELD_WIDTH);
    assert_fit(WORD_GB_STAGE, WORD_GB_ROUND, title, FIELD_WIDTH - NUMBER_CELLS * 16);
    assert_fit(WORD_GB_BONUS, WORD_GB_CHAMPIONS, title, FIELD_WIDTH);
}

TEST(names_notes_and_prompts_fit_the_field)
{
    struct text_style small = {.font = FONT_SMALL};
    assert_fit(WORD_GB_SUN_IS_FREE, WORD_GB_BOILER_LAUGHS, (struct text_style){0}, FIELD_WIDTH);
    assert_fit(WORD_GB_BARON, WORD_GB_BOILER, (struct text_style){0}, FIELD_WIDTH - CARD_INDENT);
    assert_fit(WORD_GB_BARON_NOTE, WORD_GB_BOILER_NOTE, small, FIELD_WIDTH - CARD_INDENT);
    assert_fit(WORD_GB_ITEM_BOMB, WORD_GB_COINS, small, FIELD_WIDTH - 16);
    assert_fit(WORD_GB_GARDEN, WORD_GB_VAULT, (struct text_style){0},
               FIELD_WIDTH - (NUMBER_CELLS + 1) * 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(titles_fit_the_ribbon),
        cmocka_unit_test(names_notes_and_prompts_fit_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
