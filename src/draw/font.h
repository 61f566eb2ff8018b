/* The two typefaces. Text is UTF-8 on one line. */
#pragma once

#include "base/geometry.h"
#include "draw/palette.h"
#include "draw/typeface.h"

enum font {
    FONT_BOLD,  /* cells of 8 by 8; capitals only, so lower case is drawn as capitals */
    FONT_SMALL, /* cells of 6 by 8, with lower case */
};

enum align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
};

/* Signs that both typefaces have, besides ASCII and the accented letters of western Europe. */
#define SIGN_LEFT "◀"
#define SIGN_RIGHT "▶"
#define SIGN_UP "▲"
#define SIGN_DOWN "▼"
#define SIGN_DOT "●"
#define SIGN_STAR "★"
#define SIGN_HEART "♥"
#define SIGN_TIMES "×"
#define SIGN_TICK "✓"
#define SIGN_NOTE "♪"

struct text_style {
    enum font font;
    enum align align;
    int size; /* a whole multiple of the cell; 0 means 1 */
    colour colour;
    colour lower;  /* if not 0, the letters shade from `colour` down to this */
    colour shadow; /* if not 0, a drop shadow, which stays inside the cell */
    bool echo;     /* a copy for effect, such as an outline: drawn, but not listed by draw_string */
};

/* The cells that `text` takes when the top of its line is at at.y and its anchor at at.x. */
struct rect font_bounds(const char *text, struct vec at, struct text_style style);

/* Whether `text` is valid UTF-8 and every character of it can be drawn. */
bool font_covers(const char *text);

/* For renderers, each character of each typeface has a number and a small bitmap. */
#define GLYPHS_A_FONT 192
#define GLYPH_COUNT (2 * GLYPHS_A_FONT)

/* A typeface's first glyph, which is its space. */
static inline int glyph_first(enum font font)
{
    return (int)font * GLYPHS_A_FONT;
}

/* The width of its cell. */
static inline int glyph_width(int glyph)
{
    return glyph < GLYPHS_A_FONT ? 8 : 6;
}

/* Takes one character off `*text`. One that is bad or not in the typeface gives a hollow box. */
int glyph_read(const char **text, enum font font);

/* Bit 8 * y + x is set where it has ink. This searches the art, so a renderer asks once. */
uint64_t glyph_bitmap(int glyph);

/* Where the drop shadow of that bitmap shows. */
uint64_t glyph_shadow(int glyph, uint64_t bitmap);
