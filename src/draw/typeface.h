/* The art of the typefaces, as text: strips of glyphs side by side, one space apart. */
#pragma once

#include <uchar.h>

#define FONT_HEIGHT 8

enum font {
    FONT_BOLD,  /* cells of 8 by 8; capitals only, so lower case is drawn as capitals */
    FONT_SMALL, /* cells of 6 by 8, with lower case */
};

struct type_strip {
    const char32_t *characters;
    const char *rows[FONT_HEIGHT]; /* those that are left out are blank */
};

/* Each table ends in an empty strip. */
struct typeface {
    int ink_width;
    const struct type_strip *glyphs;
    const struct type_strip *squat;   /* letters that leave the top two rows to an accent */
    const struct type_strip *accents; /* under the names ` ' ^ ~ : and o */
};

extern const struct typeface TYPEFACE_BOLD, TYPEFACE_SMALL;
