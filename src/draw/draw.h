/*
 * The draw list: all that one frame shows, back to front, over a ground of INK.
 *
 * Positions are in canvas units, each one pixel of the art. The canvas is at least 320 by 240 or
 * 240 by 320 and has the screen's shape. Fractions count: shapes and motion are drawn at the
 * screen's own resolution. A view emits its whole list every frame, and what stays the same from
 * one frame to the next costs the CPU renderer nothing.
 */
#pragma once

#include "draw/font.h"
#include "draw/list.h"
#include "draw/sprite.h"

#define DRAW_POLYGON_CORNERS 16

/* Empties the list for a canvas of that size, and sets its language to English. */
void draw_begin(struct draw_list *list, struct vec canvas);

/*
 * Until the matching draw_pop, a point p lands at origin + p * scale, and nothing outside `clip`
 * is drawn. `clip` and `origin` are in the coordinates in force before the call.
 */
void draw_push(struct draw_list *list, struct rect clip, struct vec origin, float scale);
void draw_pop(struct draw_list *list);

/* Sets how the following shapes blend. draw_begin sets BLEND_NORMAL. */
void draw_blend(struct draw_list *list, enum blend blend);

void draw_rect(struct draw_list *list, struct rect area, colour c);

/* `at` is the top left corner. */
void draw_sprite(struct draw_list *list, const struct sprite *sprite, struct vec at,
                 struct sprite_style style);

/* At most one a frame, never additive. The bitmap must stay as it is until the frame is drawn. */
void draw_bitmap(struct draw_list *list, const struct bitmap *bitmap, struct rect area);

/* One glyph of glyph.h, stretched over `cell`, in the style's colours. */
void draw_glyph(struct draw_list *list, int glyph, struct rect cell, struct text_style style);

void draw_text(struct draw_list *list, const char *text, struct vec at, struct text_style style);

__attribute__((format(printf, 4, 5))) void
draw_textf(struct draw_list *list, struct vec at, struct text_style style, const char *format, ...);

/* Lists text that the caller draws from shapes of its own, as draw_text lists what it draws. */
void draw_list_text(struct draw_list *list, const char *text, struct rect bounds);

/* Filled, with hard edges, which must not cross. At most DRAW_POLYGON_CORNERS. */
void draw_polygon(struct draw_list *list, const struct vec *corners, int count, colour c);

/*
 * Smooth shapes. Each is solid out to its width or radius, and beyond that fades to nothing over
 * `glow` units: 0 gives a clean edge, and a disc of radius 0 with a glow is a soft light.
 */
void draw_line(struct draw_list *list, struct vec from, struct vec to, float width, float glow,
               colour c);
void draw_disc(struct draw_list *list, struct vec centre, float radius, float glow, colour c);
void draw_ring(struct draw_list *list, struct vec centre, float radius, float width, float glow,
               colour c);

/* The list's strings in the order drawn: the index-th and its cells, or NULL past the last. */
const char *draw_string(const struct draw_list *list, int index, struct rect *bounds);
