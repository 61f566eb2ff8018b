#include "support/test.h"

#include <stdio.h>

#include "ui/text.h"

static struct draw_list list;

/* The lines, each followed by a bar. */
static const char *broken(const char *text, float width)
{
    static char lines[256];
    draw_begin(&list, vec(320, 240));
    text_paragraph(&list, text, rect(0, 0, width, 3 * LINE_HEIGHT), text_small(WHITE, ALIGN_LEFT));
    for (int i = 0, length = 0; draw_string(&list, i, NULL); i++) {
        length += sprintf(lines + length, "%s|", draw_string(&list, i, NULL));
    }
    return lines;
}

TEST(latin_breaks_at_spaces)
{
    assert_string_equal(broken("Zoë drückt die Taste", 10 * 6), "Zoë drückt|die Taste|");
    assert_false(list.cut_string);
}

TEST(japanese_breaks_between_characters_but_not_before_punctuation_or_in_katakana)
{
    assert_string_equal(broken("画面の向きを変える", 5 * 8), "画面の向き|を変える|");
    assert_string_equal(broken("音を止める。次へ", 5 * 8), "音を止め|る。次へ|");
    assert_string_equal(broken("次の項目「音」", 5 * 8), "次の項目|「音」|");
    assert_string_equal(broken("今のクレジット", 5 * 8), "今の|クレジット|");
    assert_string_equal(broken("ボタンを おしてね", 7 * 8), "ボタンを|おしてね|");
    assert_false(list.cut_string);
}

TEST(a_split_word_and_a_lost_line_are_noted)
{
    assert_string_equal(broken("Bestenliste", 8 * 6), "Bestenli|ste|");
    assert_true(list.cut_string);
    assert_string_equal(broken("一二三四", 1), "一|二|三|");
    assert_true(list.cut_string);
}

TEST(a_line_is_cut_between_characters)
{
    draw_begin(&list, vec(320, 240));
    text_line(&list, "国立科学博物館", rect(0, 0, 40, 8), text_bold(WHITE, ALIGN_LEFT));
    assert_string_equal(draw_string(&list, 0, NULL), "国立科..");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(latin_breaks_at_spaces),
        cmocka_unit_test(
            japanese_breaks_between_characters_but_not_before_punctuation_or_in_katakana),
        cmocka_unit_test(a_split_word_and_a_lost_line_are_noted),
        cmocka_unit_test(a_line_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
