#include "draw/font.h"

#include <utf8proc.h>

#include "draw/glyph.h"

#define HOLLOW_BOX U'□'

char32_t font_read(const char **text)
{
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t bytes = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &character);
    *text += bytes > 0 ? bytes : 1;
    return bytes > 0 ? (char32_t)character : U'\ufffd';
}

int font_glyph(char32_t character, enum font font)
{
    int glyph = glyph_find(character, font);
    return glyph < 0 ? glyph_find(HOLLOW_BOX, font) : glyph;
}

struct rect font_bounds(const char *text, struct vec at, struct text_style style)
{
    int size = max_int(style.size, 1);
    int width = 0;
    while (*text) {
        width += glyph_width(font_glyph(font_read(&text), style.font)) * size;
    }
    int before = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTRE ? width / 2 : width;
    return rect(at.x - (float)before, at.y, (float)width, (float)(FONT_HEIGHT * size));
}

bool font_covers(const char *text)
{
    while (*text) {
        if (glyph_find(font_read(&text), FONT_BOLD) < 0) {
            return false;
        }
    }
    return true;
}
