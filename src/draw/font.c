#include "draw/font.h"

#define ASCII_GLYPHS 95
#define HOLLOW_BOX U'□'

/* After ASCII, glyphs are numbered in this order. */
static const char32_t BEYOND_ASCII[] = U"□◀▶▲▼●★♥×✓♪¡¿£€°·©…‘’“”–—"
                                       U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŒŸß"
                                       U"àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþœÿ";
_Static_assert(ASCII_GLYPHS + COUNT_OF(BEYOND_ASCII) - 1 <= GLYPHS_A_FONT, "too many glyphs");

/* The letters that are put together from a squat letter and an accent, column by column. */
static const char32_t ACCENTED[] = U"ÀÁÂÃÄÅÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸàáâãäåèéêëìíîïñòóôõöùúûüýÿ";
static const char32_t THEIR_LETTERS[] = U"AAAAAAEEEEIIIINOOOOOUUUUYYaaaaaaeeeeiiiinooooouuuuyy";
static const char32_t THEIR_ACCENTS[] = U"`'^~:o`'^:`'^:~`'^~:`'^:':`'^~:o`'^:`'^:~`'^~:`'^:':";

/* Typographic marks, and the plain ones that stand for them at this size. */
static const char32_t FINE_MARKS[] = U"‘’“”–—";
static const char32_t PLAIN_MARKS[] = U"''\"\"--";

static const char32_t LOWER_CASE[] = U"abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþœÿ";
static const char32_t CAPITALS[] = U"ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŒŸ";

static int position_in(const char32_t *characters, char32_t wanted)
{
    for (int i = 0; characters[i]; i++) {
        if (characters[i] == wanted) {
            return i;
        }
    }
    return -1;
}

static char32_t translate(char32_t character, const char32_t *from, const char32_t *to)
{
    int position = position_in(from, character);
    return position < 0 ? character : to[position];
}

/* Takes one character off `*text`; 0 for what is not two or three bytes of shortest-form UTF-8. */
static char32_t read_beyond_ascii(const char **text)
{
    unsigned lead = (unsigned char)*(*text)++;
    char32_t character = lead & 0x1f;
    int bytes = 1;
    for (; (**text & 0xc0) == 0x80; bytes++) {
        character = character << 6 | (*(*text)++ & 0x3f);
    }
    bool two = bytes == 2 && lead >> 5 == 0x6;
    bool three = bytes == 3 && lead >> 4 == 0xe && character >= 0x800;
    return two || three ? character : 0;
}

int glyph_read(const char **text, enum font font)
{
    unsigned char byte = (unsigned char)**text;
    if (byte >= ' ' && byte <= '~') {
        ++*text;
        return glyph_first(font) + byte - ' ';
    }
    int position = position_in(BEYOND_ASCII, read_beyond_ascii(text));
    return glyph_first(font) + ASCII_GLYPHS + max_int(position, 0);
}

static uint64_t cut_out(const struct type_strip *strip, int position, int width)
{
    uint64_t bitmap = 0;
    for (int y = 0; y < FONT_HEIGHT && strip->rows[y]; y++) {
        for (int x = 0; x < width; x++) {
            bitmap |= (uint64_t)(strip->rows[y][position * (width + 1) + x] == '#') << (8 * y + x);
        }
    }
    return bitmap;
}

static uint64_t look_up(const struct type_strip *strips, int width, char32_t character)
{
    for (; strips->characters; strips++) {
        int position = position_in(strips->characters, character);
        if (position >= 0) {
            return cut_out(strips, position, width);
        }
    }
    return 0;
}

static char32_t character_of(int number)
{
    if (number < ASCII_GLYPHS) {
        return (char32_t)number + ' ';
    }
    return BEYOND_ASCII[min_int(number - ASCII_GLYPHS, COUNT_OF(BEYOND_ASCII) - 1)];
}

uint64_t glyph_bitmap(int glyph)
{
    bool bold = glyph < glyph_first(FONT_SMALL);
    const struct typeface *face = bold ? &TYPEFACE_BOLD : &TYPEFACE_SMALL;
    char32_t character = translate(character_of(glyph % GLYPHS_A_FONT), FINE_MARKS, PLAIN_MARKS);
    character = bold ? translate(character, LOWER_CASE, CAPITALS) : character;
    int accented = position_in(ACCENTED, character);
    if (accented < 0) {
        return look_up(face->glyphs, face->ink_width, character);
    }
    return look_up(face->squat, face->ink_width, THEIR_LETTERS[accented]) << 16 |
           look_up(face->accents, face->ink_width, THEIR_ACCENTS[accented]);
}

uint64_t glyph_shadow(int glyph, uint64_t bitmap)
{
    uint64_t fallen = bitmap << 9;
    if (glyph < glyph_first(FONT_SMALL)) {
        fallen |= bitmap << 1 | bitmap << 8;
    }
    return fallen & ~bitmap;
}

struct rect font_bounds(const char *text, struct vec at, struct text_style style)
{
    int size = max_int(style.size, 1);
    int width = 0;
    while (*text) {
        width += glyph_width(glyph_read(&text, style.font)) * size;
    }
    int before = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTRE ? width / 2 : width;
    return rect(at.x - (float)before, at.y, (float)width, (float)(FONT_HEIGHT * size));
}

bool font_covers(const char *text)
{
    while (*text) {
        if (character_of(glyph_read(&text, FONT_BOLD)) == HOLLOW_BOX) {
            return false;
        }
    }
    return true;
}
