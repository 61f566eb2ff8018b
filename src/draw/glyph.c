#include "draw/glyph.h"

#include <stdlib.h>
#include <string.h>

#include "draw/japanese.h"
#include "draw/typeface.h"

#define ASCII_GLYPHS 95

/* After ASCII, glyphs are numbered in this order. */
static const char32_t BEYOND_ASCII[] = U"□◀▶▲▼●★♥×✓♪¡¿£€°·©…‘’“”„–—¥«»"
                                       U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŒŸß"
                                       U"àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþœÿ";
_Static_assert(ASCII_GLYPHS + COUNT_OF(BEYOND_ASCII) - 1 <= GLYPHS_A_FONT, "too many glyphs");

/* The letters that are put together from a squat letter and an accent, column by column. */
static const char32_t ACCENTED[] = U"ÀÁÂÃÄÅÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸàáâãäåèéêëìíîïñòóôõöùúûüýÿ";
static const char32_t THEIR_LETTERS[] = U"AAAAAAEEEEIIIINOOOOOUUUUYYaaaaaaeeeeiiiinooooouuuuyy";
static const char32_t THEIR_ACCENTS[] = U"`'^~:o`'^:`'^:~`'^~:`'^:':`'^~:o`'^:`'^:~`'^~:`'^:':";

/* Typographic marks, and the plain ones that stand for them at this size. */
static const char32_t FINE_MARKS[] = U"‘’“”„–—«»";
static const char32_t PLAIN_MARKS[] = U"''\"\"\"--\"\"";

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

int glyph_count(void)
{
    return LATIN_GLYPHS + 2 * JAPANESE_COUNT;
}

static int compare_characters(const void *a, const void *b)
{
    return (int)*(const char32_t *)a - *(const uint16_t *)b;
}

int glyph_find(char32_t character, enum font font)
{
    if (character >= ' ' && character <= '~') {
        return glyph_first(font) + (int)character - ' ';
    }
    int position = position_in(BEYOND_ASCII, character);
    if (position >= 0) {
        return glyph_first(font) + ASCII_GLYPHS + position;
    }
    const uint16_t *found =
        bsearch(&character, JAPANESE_CHARACTERS, JAPANESE_COUNT, sizeof *found, compare_characters);
    return found ? LATIN_GLYPHS + (int)(found - JAPANESE_CHARACTERS) : -1;
}

int glyph_at_size(int glyph, int pixels)
{
    return glyph >= LATIN_GLYPHS && pixels >= GLYPH_MOST_TEXELS ? glyph + JAPANESE_COUNT : glyph;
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

/* Bit 8 * y + x is set where it has ink. */
static uint64_t latin_bitmap(int glyph)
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

static struct glyph_art ink_of(int glyph)
{
    int japanese = glyph - LATIN_GLYPHS;
    if (japanese >= JAPANESE_COUNT) {
        struct glyph_art art = {.width = GLYPH_MOST_TEXELS, .height = GLYPH_MOST_TEXELS};
        memcpy(art.ink, JAPANESE_FINE[japanese - JAPANESE_COUNT], sizeof art.ink);
        return art;
    }
    struct glyph_art art = {.width = glyph_width(glyph), .height = FONT_HEIGHT};
    uint64_t latin = japanese < 0 ? latin_bitmap(glyph) : 0;
    for (int y = 0; y < FONT_HEIGHT; y++) {
        art.ink[y] = (uint8_t)(japanese < 0 ? latin >> 8 * y : JAPANESE_COARSE[japanese][y]);
    }
    return art;
}

struct glyph_art glyph_art(int glyph)
{
    struct glyph_art art = ink_of(glyph);
    bool heavy = glyph < glyph_first(FONT_SMALL);
    for (int y = 0, above = 0; y < art.height; above = art.ink[y++]) {
        int fallen = above << 1 | (heavy ? art.ink[y] << 1 | above : 0);
        art.shadow[y] = (uint16_t)(fallen & ~art.ink[y] & ((1 << art.width) - 1));
    }
    return art;
}
