#include "draw/font.h"
#include "support/test.h"

#include <string.h>

#include "draw/glyph.h"
#include "draw/typeface.h"

static const char SIGNS[] = SIGN_LEFT SIGN_RIGHT SIGN_UP SIGN_DOWN SIGN_DOT SIGN_STAR SIGN_HEART
    SIGN_TIMES SIGN_TICK SIGN_NOTE;
static const char CAPITALS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŒŸ";
static const char LOWER_CASE[] = "abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþœÿ";
static const char MARKS[] = "0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ß¡¿£€°·©…¥";

static void check_strips(const struct type_strip *strip, int ink_width)
{
    for (; strip->characters; strip++) {
        int count = 0;
        while (strip->characters[count]) {
            count++;
        }
        for (int y = 0; y < FONT_HEIGHT && strip->rows[y]; y++) {
            assert_int_equal(strlen(strip->rows[y]), count * (ink_width + 1) - 1);
            for (int x = 0; strip->rows[y][x]; x++) {
                assert_non_null(
                    strchr(x % (ink_width + 1) == ink_width ? " " : ".#", strip->rows[y][x]));
            }
        }
    }
}

TEST(the_art_is_a_regular_grid)
{
    const struct typeface *faces[] = {&TYPEFACE_BOLD, &TYPEFACE_SMALL};
    for (int i = 0; i < COUNT_OF(faces); i++) {
        check_strips(faces[i]->glyphs, faces[i]->ink_width);
        check_strips(faces[i]->squat, faces[i]->ink_width);
        check_strips(faces[i]->accents, faces[i]->ink_width);
    }
}

static uint64_t read_bitmap(const char **text, enum font font)
{
    struct glyph_art art = glyph_art(font_glyph(font_read(text), font));
    uint64_t bitmap = 0;
    for (int y = 0; y < FONT_HEIGHT; y++) {
        bitmap |= (uint64_t)art.ink[y] << 8 * y;
    }
    return bitmap;
}

/* `seen` starts with the blank. */
static void check_unlike(const char *text, enum font font, uint64_t *seen, int *count)
{
    assert_true(font_covers(text));
    while (*text) {
        seen[*count] = read_bitmap(&text, font);
        for (int i = 0; i < *count; i++) {
            assert_int_not_equal(seen[i], seen[*count]);
        }
        ++*count;
    }
}

TEST(every_character_has_a_picture_of_its_own)
{
    for (enum font font = FONT_BOLD; font <= FONT_SMALL; font++) {
        uint64_t seen[GLYPHS_A_FONT] = {0};
        int count = 1;
        check_unlike(SIGNS, font, seen, &count);
        check_unlike(CAPITALS, font, seen, &count);
        check_unlike(MARKS, font, seen, &count);
        check_unlike(font == FONT_SMALL ? LOWER_CASE : "", font, seen, &count);
    }
}

TEST(bold_draws_lower_case_as_capitals_and_leaves_room_for_the_shadow)
{
    for (const char *lower = LOWER_CASE, *upper = CAPITALS; *lower;) {
        assert_int_equal(read_bitmap(&lower, FONT_BOLD), read_bitmap(&upper, FONT_BOLD));
    }
    for (int glyph = 0; glyph < GLYPHS_A_FONT; glyph++) {
        struct glyph_art art = glyph_art(glyph);
        for (int y = 0; y < FONT_HEIGHT; y++) {
            assert_in_range(art.ink[y], 0, y < FONT_HEIGHT - 1 ? 0x7f : 0);
        }
    }
}

TEST(other_scripts_and_broken_text_are_not_covered)
{
    static const char *const TEXTS[] = {"게임",         "ألعاب",    "\U0001f47e",  "a\tb",
                                        "caf\xe9",      "\xc3",     "\xa9",        "\xc1\x81",
                                        "\xe0\x83\xa9", "\xe2\x98", "\xc3\xa9\xa9"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_false(font_covers(TEXTS[i]));
    }
    assert_true(font_covers("Zoë’s “Café” – 2€"));
    assert_int_equal(font_bounds("a👾\xe9z", vec(0, 0), (struct text_style){0}).w, 4 * 8);
}

TEST(japanese_has_ink_at_both_sizes_and_is_fine_from_sixteen_pixels)
{
    assert_true(font_covers("科学館「ゲーム」で、あそぼう。髙﨑 鬱 塡 〜"));
    assert_int_equal(font_bounds("科学館 1", vec(0, 0), (struct text_style){.font = FONT_SMALL}).w,
                     3 * 8 + 2 * 6);
    int kanji = 0;
    for (char32_t character = U'一'; character <= U'龠'; character++) {
        int glyph = glyph_find(character, FONT_BOLD);
        for (int pixels = 15; glyph >= 0 && pixels <= 16; pixels++) {
            struct glyph_art art = glyph_art(glyph_at_size(glyph, pixels));
            assert_int_equal(art.height, pixels == 16 ? 16 : 8);
            assert_memory_not_equal(art.ink, (uint16_t[GLYPH_MOST_TEXELS]){0}, sizeof art.ink);
        }
        kanji += glyph >= 0;
    }
    assert_true(kanji >= 6355); /* all of JIS X 0208 */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_art_is_a_regular_grid),
        cmocka_unit_test(every_character_has_a_picture_of_its_own),
        cmocka_unit_test(bold_draws_lower_case_as_capitals_and_leaves_room_for_the_shadow),
        cmocka_unit_test(other_scripts_and_broken_text_are_not_covered),
        cmocka_unit_test(japanese_has_ink_at_both_sizes_and_is_fine_from_sixteen_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
