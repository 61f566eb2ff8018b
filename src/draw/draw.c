#include "draw/draw.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "draw/glyph.h"

#define FORMATTED_BYTES 512

static const struct list_space *space_of(const struct draw_list *list)
{
    return &list->spaces[min_int(list->depth, LIST_DEPTH - 1)];
}

static struct vec place_point(const struct draw_list *list, struct vec point)
{
    return vec_add(space_of(list)->origin, vec_scale(point, space_of(list)->scale));
}

static inline struct rect place_rect(const struct draw_list *list, struct rect area)
{
    struct vec corner = place_point(list, vec(area.x, area.y));
    float scale = space_of(list)->scale;
    return rect(corner.x, corner.y, area.w * scale, area.h * scale);
}

/* Whether the list has room for something, which it remembers if not. */
static bool has_room(struct draw_list *list, bool fits)
{
    list->overflowed |= !fits;
    return fits && list->depth < LIST_DEPTH;
}

/* NULL if the shape would not show, or does not fit. */
static struct shape *add_shape(struct draw_list *list, enum shape_kind kind, colour c)
{
    if (c >> 24 == 0 || !has_room(list, list->shape_count < LIST_SHAPES)) {
        return NULL;
    }
    struct shape *shape = &list->shapes[list->shape_count++];
    memset(shape, 0, sizeof *shape);
    shape->kind = kind;
    shape->blend = list->blend;
    shape->colour = c;
    shape->clip = space_of(list)->clip;
    return shape;
}

void draw_begin(struct draw_list *list, struct vec canvas)
{
    memset(list, 0, offsetof(struct draw_list, spaces));
    list->canvas = canvas;
    list->spaces[0] = (struct list_space){.clip = rect(0, 0, canvas.x, canvas.y), .scale = 1};
}

void draw_push(struct draw_list *list, struct rect clip, struct vec origin, float scale)
{
    if (has_room(list, list->depth + 1 < LIST_DEPTH)) {
        list->spaces[list->depth + 1] = (struct list_space){
            .clip = rect_intersection(space_of(list)->clip, place_rect(list, clip)),
            .origin = place_point(list, origin),
            .scale = space_of(list)->scale * scale,
        };
    }
    list->depth++;
}

void draw_pop(struct draw_list *list)
{
    list->depth = max_int(list->depth - 1, 0);
}

void draw_blend(struct draw_list *list, enum blend blend)
{
    list->blend = blend;
}

void draw_rect(struct draw_list *list, struct rect area, colour c)
{
    struct rect placed = place_rect(list, area);
    bool shows = rect_overlaps(placed, space_of(list)->clip);
    struct shape *shape = shows ? add_shape(list, SHAPE_RECT, c) : NULL;
    if (shape) {
        shape->area = placed;
    }
}

void draw_sprite(struct draw_list *list, const struct sprite *sprite, struct vec at,
                 struct sprite_style style)
{
    colour tone = style.one_tone ? style.one_tone : UINT32_MAX;
    struct shape *shape = add_shape(list, SHAPE_SPRITE, colour_fade(tone, 1 - style.fade));
    if (!shape) {
        return;
    }
    float scale = style.scale == 0 ? 1 : style.scale;
    shape->area = place_rect(
        list, rect(at.x, at.y, (float)sprite->width * scale, (float)sprite->height * scale));
    shape->sprite.sprite = sprite;
    shape->sprite.ramp = (uint8_t)style.ramp;
    shape->sprite.second_ramp = (uint8_t)style.second_ramp;
    shape->sprite.flip_x = style.flip_x;
    shape->sprite.flip_y = style.flip_y;
    shape->sprite.one_tone = style.one_tone != 0;
}

void draw_bitmap(struct draw_list *list, const struct bitmap *bitmap, struct rect area)
{
    struct shape *shape = add_shape(list, SHAPE_BITMAP, UINT32_MAX);
    if (shape) {
        shape->blend = BLEND_NORMAL;
        shape->area = place_rect(list, area);
        shape->bitmap.bitmap = bitmap;
        shape->bitmap.revision = bitmap->revision;
    }
}

void draw_list_text(struct draw_list *list, const char *text, struct rect bounds)
{
    int bytes = (int)strlen(text) + 1;
    if (has_room(list, list->string_count < LIST_STRINGS &&
                           bytes <= LIST_TEXT_BYTES - list->text_bytes)) {
        list->strings[list->string_count++] =
            (struct list_string){list->text_bytes, place_rect(list, bounds)};
        memcpy(list->text + list->text_bytes, text, bytes);
        list->text_bytes += bytes;
    }
}

void draw_glyph(struct draw_list *list, int glyph, struct rect cell, struct text_style style)
{
    struct shape *shape = add_shape(list, SHAPE_GLYPH, style.colour);
    if (shape) {
        shape->area = place_rect(list, cell);
        shape->glyph = (struct shape_glyph){
            .glyph = glyph,
            .lower = style.lower ? style.lower : style.colour,
            .shadow = style.shadow,
        };
    }
}

void draw_text(struct draw_list *list, const char *text, struct vec at, struct text_style style)
{
    if (!*text) {
        return;
    }
    struct rect cell = font_bounds(text, at, style);
    if (!style.echo) {
        draw_list_text(list, text, cell);
    }
    while (*text) {
        int glyph = font_glyph(font_read(&text), style.font);
        cell.w = (float)(glyph_width(glyph) * max_int(style.size, 1));
        if (glyph != glyph_first(style.font)) {
            draw_glyph(list, glyph, cell, style);
        }
        cell.x += cell.w;
    }
}

void draw_textf(struct draw_list *list, struct vec at, struct text_style style, const char *format,
                ...)
{
    char text[FORMATTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (has_room(list, length >= 0 && length < FORMATTED_BYTES)) {
        draw_text(list, text, at, style);
    }
}

void draw_polygon(struct draw_list *list, const struct vec *corners, int count, colour c)
{
    bool fits = count <= DRAW_POLYGON_CORNERS && count <= LIST_CORNERS - list->corner_count;
    struct shape *shape =
        count >= 3 && has_room(list, fits) ? add_shape(list, SHAPE_POLYGON, c) : NULL;
    if (!shape) {
        return;
    }
    shape->polygon = (struct shape_polygon){list->corner_count, count};
    for (int i = 0; i < count; i++) {
        list->corners[list->corner_count++] = place_point(list, corners[i]);
    }
}

static void add_stroke(struct draw_list *list, struct shape_stroke stroke, colour c)
{
    struct shape *shape = add_shape(list, SHAPE_STROKE, c);
    if (shape) {
        float scale = space_of(list)->scale;
        shape->stroke = (struct shape_stroke){
            .from = place_point(list, stroke.from),
            .to = place_point(list, stroke.to),
            .radius = stroke.radius * scale,
            .reach = stroke.reach * scale,
            .glow = stroke.glow * scale,
        };
    }
}

void draw_line(struct draw_list *list, struct vec from, struct vec to, float width, float glow,
               colour c)
{
    add_stroke(list, (struct shape_stroke){from, to, 0, width / 2, glow}, c);
}

void draw_disc(struct draw_list *list, struct vec centre, float radius, float glow, colour c)
{
    add_stroke(list, (struct shape_stroke){centre, centre, 0, radius, glow}, c);
}

void draw_ring(struct draw_list *list, struct vec centre, float radius, float width, float glow,
               colour c)
{
    add_stroke(list, (struct shape_stroke){centre, centre, radius, width / 2, glow}, c);
}

const char *draw_string(const struct draw_list *list, int index, struct rect *bounds)
{
    if (index >= list->string_count) {
        return NULL;
    }
    if (bounds) {
        *bounds = list->strings[index].bounds;
    }
    return list->text + list->strings[index].start;
}
