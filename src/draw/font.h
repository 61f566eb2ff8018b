/* The two typefaces. Text is UTF-8 on one line. A Japanese character has a cell of 8 by 8. */
#pragma once

#include "base/geometry.h"
#include "draw/palette.h"
#include "draw/typeface.h"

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

/* Takes one character off `*text`. A byte that is not UTF-8 gives the replacement character. */
char32_t font_read(const char **text);

/* The character's number in glyph.h, or that of a hollow box. */
int font_glyph(char32_t character, enum font font);
