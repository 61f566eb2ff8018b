#include "ui/line_break.h"

#include <utf8proc.h>

#include "draw/font.h"
#include "draw/glyph.h"

static bool is_among(char32_t character, const char32_t *characters)
{
    while (*characters && *characters != character) {
        characters++;
    }
    return *characters != 0;
}

static bool is_katakana(char32_t character)
{
    return (character >= U'ァ' && character <= U'ヶ') || character == U'ー';
}

static bool is_wide(char32_t character)
{
    return utf8proc_charwidth((utf8proc_int32_t)character) == 2;
}

/* Punctuation and small kana stay with their neighbour, and a word in katakana stays whole. */
static bool breaks_between(char32_t before, char32_t after)
{
    return (is_wide(before) || is_wide(after)) && !is_among(before, U"「『（(") &&
           !is_among(after, U"、。・：！？」』）,.:!?)ー々ぁぃぅぇぉっゃゅょ") &&
           !(is_katakana(before) && is_katakana(after));
}

int line_fitting_bytes(const char *text, float width)
{
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        width -= (float)glyph_width(font_glyph(font_read(&next), FONT_SMALL));
        if (width < 0 && end > text) {
            break;
        }
    }
    return (int)(end - text);
}

/* A space is the better place, unless it leaves most of the line empty. */
int line_first_bytes(const char *text, float width)
{
    int most = line_fitting_bytes(text, width);
    int space = 0, other = 0;
    char32_t before = 0;
    for (const char *next = text; text[most] && next <= text + most;) {
        int at = (int)(next - text);
        char32_t after = font_read(&next);
        space = after == ' ' ? at : space;
        other = breaks_between(before, after) ? at : other;
        before = after;
    }
    return 2 * space > other ? space : other > 0 ? other : most;
}
