/*
 * The typefaces as renderers see them: each character of each has a number and a small bitmap.
 * The bold typeface comes first, then the small one, then the Japanese glyphs that both share,
 * and last those again with twice the detail.
 */
#pragma once

#include "base/basics.h"
#include "draw/typeface.h"

#define GLYPHS_A_FONT 192
#define LATIN_GLYPHS (2 * GLYPHS_A_FONT)
#define GLYPH_MOST_TEXELS 16

/* Bit x of a row is set where column x has ink, or where the drop shadow shows. */
struct glyph_art {
    int width, height;
    uint16_t ink[GLYPH_MOST_TEXELS], shadow[GLYPH_MOST_TEXELS];
};

/* Each four in a row, from the first, have art of one size. */
int glyph_count(void);

/* A typeface's first glyph, which is its space. */
static inline int glyph_first(enum font font)
{
    return (int)font * GLYPHS_A_FONT;
}

/* The width of its cell. */
static inline int glyph_width(int glyph)
{
    return glyph >= GLYPHS_A_FONT && glyph < LATIN_GLYPHS ? 6 : 8;
}

/* -1 if the typeface lacks that character. */
int glyph_find(char32_t character, enum font font);

/* The glyph to show in a cell whose shorter side has that many pixels. */
int glyph_at_size(int glyph, int pixels);

/* For a Latin glyph this searches the art, so a renderer asks once. */
struct glyph_art glyph_art(int glyph);
