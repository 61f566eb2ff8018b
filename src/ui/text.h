/* The cabinet's lettering styles, and text that must stay inside a given space. */
#pragma once

#include "draw/draw.h"

#define LINE_HEIGHT 10

/* Bold letters that shade through a ramp. */
struct text_style text_bright(enum ramp ramp, enum align align, int size);

struct text_style text_bold(colour c, enum align align);
struct text_style text_small(colour c, enum align align);

float text_width(const char *text, struct text_style style);

/* Whether it has Japanese, whose strokes are half as far apart as those of a Latin letter. */
bool text_has_fine_strokes(const char *text);

/* The largest of `style`, its smaller sizes and the small typeface in which `text` fits. */
struct text_style text_shrunk(const char *text, float width, struct text_style style);

/* One line, centred in the area's height: shrunk to fit, and as a last resort cut short. */
void text_line(struct draw_list *list, const char *text, struct rect area, struct text_style style);

__attribute__((format(printf, 4, 5))) void text_linef(struct draw_list *list, struct rect area,
                                                      struct text_style style, const char *format,
                                                      ...);

/* The height of `text` in the small typeface, broken into lines that fit `width`. */
float text_height(const char *text, float width);

/* Draws it so, as far as the area's height allows. `style` must be small. */
void text_paragraph(struct draw_list *list, const char *text, struct rect area,
                    struct text_style style);

/* The same, in the middle of the area's height. */
void text_block(struct draw_list *list, const char *text, struct rect area,
                struct text_style style);
