#include <utf8proc.h>

#include "games/asteroid-run/view/parts.h"

#define PITCH 6.0f
#define SLANT 0.16f

/* Each pair of digits is a point, 0 to 4 across and 0 to 6 down. A space starts a new stroke. */
static const char *const LETTERS[] = {
    [' '] = "",
    ['\''] = "2022",
    ['0'] = "103041453616050110",
    ['1'] = "112026",
    ['2'] = "0110304142050646",
    ['3'] = "01103041423323 334445361605",
    ['4'] = "36300444",
    ['5'] = "400002324345361605",
    ['6'] = "30100105163645443303",
    ['7'] = "004016",
    ['8'] = "13020110304142331304051636454433",
    ['9'] = "16364541301001021343",
    ['A'] = "0602204246 0444",
    ['B'] = "06003041423303 3344453606",
    ['C'] = "4130100105163645",
    ['D'] = "00304145360600",
    ['E'] = "40000646 0333",
    ['F'] = "400006 0333",
    ['G'] = "41301001051636454323",
    ['H'] = "0006 4046 0343",
    ['I'] = "1030 2026 1636",
    ['J'] = "4045361605",
    ['K'] = "0006 401346 0313",
    ['L'] = "000646",
    ['M'] = "0600234046",
    ['N'] = "06004640",
    ['O'] = "103041453616050110",
    ['P'] = "06003041423303",
    ['Q'] = "103041453616050110 2446",
    ['R'] = "06003041423303 2346",
    ['S'] = "413010010213334445361605",
    ['T'] = "0040 2026",
    ['U'] = "000516364540",
    ['V'] = "002640",
    ['W'] = "0006234640",
    ['X'] = "0046 4006",
    ['Y'] = "002340 2326",
    ['Z'] = "00400646",
};

/* By their place among Unicode's combining marks. They stand above a letter. */
#define FIRST_ACCENT 0x300
#define ACCENT_LIFT 3.0f
static const char *const ACCENTS[] = {
    [0] = "1031", [1] = "1130", [2] = "112031", [3] = "01103140", [8] = "1011 3031",
};

struct strokes {
    const char *letter, *accent; /* `letter` is NULL for a character that has none */
};

/* Takes one character off `*text`. */
static struct strokes read_strokes(const char **text)
{
    utf8proc_int32_t parts[2] = {0};
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)font_read(text), parts,
                                                     COUNT_OF(parts), UTF8PROC_DECOMPOSE, NULL);
    int mark = parts[1] - FIRST_ACCENT;
    const char *accent = count == 1                              ? ""
                         : mark >= 0 && mark < COUNT_OF(ACCENTS) ? ACCENTS[mark]
                                                                 : NULL;
    bool known = count <= COUNT_OF(parts) && accent && parts[0] < COUNT_OF(LETTERS);
    return (struct strokes){known ? LETTERS[parts[0]] : NULL, accent};
}

static struct vec point_of(const char *digits, struct vec centre)
{
    float y = centre.y + (float)(digits[1] - '3');
    return vec(centre.x + (float)(digits[0] - '2') - SLANT * y, y);
}

static const struct text_style FONT_STYLE = {
    .font = FONT_SMALL, .align = ALIGN_CENTRE, .echo = true};

static bool has_strokes(const char *text)
{
    while (*text) {
        if (!read_strokes(&text).letter) {
            return false;
        }
    }
    return true;
}

static void draw_path(const struct ar_gc *gc, const char *path, struct vec centre, float width,
                      float glow, colour c)
{
    for (; path && *path && path[2]; path += path[2] == ' ' ? 3 : 2) {
        if (path[2] != ' ') {
            ar_line(gc, point_of(path, centre), point_of(path + 2, centre), width, glow, c);
        }
    }
}

static void draw_strokes(const struct ar_gc *gc, const char *text, float width, float glow,
                         colour c)
{
    struct vec centre = vec((PITCH - font_bounds(text, vec(0, 0), FONT_STYLE).w) / 2, 0);
    while (*text) {
        struct strokes strokes = read_strokes(&text);
        draw_path(gc, strokes.letter, centre, width, glow, c);
        draw_path(gc, strokes.accent, vec(centre.x, -ACCENT_LIFT), width, glow, c);
        centre.x += PITCH;
    }
}

struct rect ar_text_bounds(const struct ar_gc *gc, const char *text)
{
    struct rect cells = font_bounds(text, vec(0, 0), FONT_STYLE);
    return rect_around(gc->origin, cells.w * gc->scale, cells.h * gc->scale);
}

/* The small font has the strokes' pitch, and stands in for them in other alphabets. */
void ar_draw_text(const struct ar_gc *gc, const char *text, float width, colour c, colour halo)
{
    struct rect bounds = ar_text_bounds(gc, text);
    if (*text) {
        draw_list_text(gc->list, text, bounds);
    }
    if (has_strokes(text)) {
        if (halo) {
            draw_strokes(gc, text, 0, 1 + gc->scale, halo);
        }
        draw_strokes(gc, text, width, 0, c);
        return;
    }
    struct text_style style = FONT_STYLE;
    style.colour = colour_fade(c, gc->opacity);
    draw_push(gc->list, bounds, vec(gc->origin.x, bounds.y), gc->scale);
    draw_text(gc->list, text, vec(0, 0), style);
    draw_pop(gc->list);
}
