#include "ui/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "draw/glyph.h"
#include "ui/line_break.h"

#define LINE_BYTES 512

struct text_style text_bright(enum ramp ramp, enum align align, int size)
{
    return (struct text_style){.align = align,
                               .size = size,
                               .colour = colour_mix(shade(ramp, 3), WHITE, 0.5f),
                               .lower = shade(ramp, 2),
                               .shadow = shade(ramp, 0)};
}

struct text_style text_bold(colour c, enum align align)
{
    return (struct text_style){.align = align, .colour = c, .shadow = INK};
}

struct text_style text_small(colour c, enum align align)
{
    return (struct text_style){.font = FONT_SMALL, .align = align, .colour = c};
}

float text_width(const char *text, struct text_style style)
{
    return font_bounds(text, vec(0, 0), style).w;
}

bool text_has_fine_strokes(const char *text)
{
    bool fine = false;
    while (*text) {
        fine |= font_glyph(font_read(&text), FONT_BOLD) >= LATIN_GLYPHS;
    }
    return fine;
}

struct text_style text_shrunk(const char *text, float width, struct text_style style)
{
    while (style.size > 1 && text_width(text, style) > width) {
        style.size--;
    }
    if (text_width(text, style) > width) {
        style.font = FONT_SMALL;
    }
    return style;
}

static float anchor_in(struct rect area, enum align align)
{
    return floorf(area.x + (align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? area.w : area.w / 2));
}

void text_line(struct draw_list *list, const char *text, struct rect area, struct text_style style)
{
    style = text_shrunk(text, area.w, style);
    struct rect bounds = font_bounds(text, vec(0, 0), style);
    struct vec at = vec(anchor_in(area, style.align), floorf(area.y + (area.h - bounds.h) / 2));
    if (bounds.w > area.w) {
        int bytes = line_fitting_bytes(text, area.w - text_width("..", style));
        draw_textf(list, at, style, "%.*s..", bytes, text);
    } else if (*text) {
        draw_text(list, text, at, style);
    }
}

void text_linef(struct draw_list *list, struct rect area, struct text_style style,
                const char *format, ...)
{
    char text[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_line(list, text, area, style);
}

static const char *next_line(const char *text, float width)
{
    text += line_first_bytes(text, width);
    return text + (*text == ' ');
}

float text_height(const char *text, float width)
{
    float height = 0;
    for (; *text; text = next_line(text, width)) {
        height += LINE_HEIGHT;
    }
    return height;
}

void text_paragraph(struct draw_list *list, const char *text, struct rect area,
                    struct text_style style)
{
    struct vec at = vec(anchor_in(area, style.align), floorf(area.y));
    for (; *text && at.y + FONT_HEIGHT <= area.y + area.h; text = next_line(text, area.w)) {
        int bytes = line_first_bytes(text, area.w);
        draw_textf(list, at, style, "%.*s", bytes, text);
        if (isalpha((unsigned char)text[bytes - 1]) && isalpha((unsigned char)text[bytes])) {
            list->cut_string = list->string_count;
        }
        at.y += LINE_HEIGHT;
    }
    list->cut_string = *text ? list->string_count : list->cut_string;
}

void text_block(struct draw_list *list, const char *text, struct rect area, struct text_style style)
{
    float height = fminf(text_height(text, area.w) - (LINE_HEIGHT - FONT_HEIGHT), area.h);
    text_paragraph(list, text, rect(area.x, floorf(area.y + (area.h - height) / 2), area.w, height),
                   style);
}
