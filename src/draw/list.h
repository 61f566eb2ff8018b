/* What a draw list holds. Renderers read this; views use draw.h. */
#pragma once

#include "base/geometry.h"
#include "draw/bitmap.h"
#include "draw/sprite.h"

#define LIST_SHAPES 8192
#define LIST_CORNERS 4096
#define LIST_STRINGS 256
#define LIST_TEXT_BYTES 8192
#define LIST_DEPTH 8

enum blend {
    BLEND_NORMAL,
    BLEND_ADD
};

enum shape_kind {
    SHAPE_RECT,
    SHAPE_SPRITE,
    SHAPE_GLYPH,
    SHAPE_BITMAP,
    SHAPE_POLYGON,
    SHAPE_STROKE
};

struct shape_sprite {
    const struct sprite *sprite;
    uint8_t ramp, second_ramp;
    bool flip_x, flip_y;
    bool one_tone; /* all of it takes the shape's colour; otherwise only that colour's opacity */
};

struct shape_glyph {
    int glyph; /* see glyph.h */
    colour lower, shadow;
};

struct shape_bitmap {
    const struct bitmap *bitmap;
    unsigned revision; /* so that new pixels make a new shape */
};

struct shape_polygon {
    int first, count; /* in the list's corners */
};

/* All that lies `radius` from a segment, give or take `reach`: a line, a disc or a ring. */
struct shape_stroke {
    struct vec from, to;
    float radius, reach, glow;
};

/* In canvas units, with every draw_push applied. Bytes that it does not use are zero. */
struct shape {
    enum shape_kind kind;
    enum blend blend;
    colour colour;
    struct rect clip;
    union {
        struct {
            struct rect area; /* of a rectangle, a sprite, a glyph or a bitmap */
            union {
                struct shape_sprite sprite;
                struct shape_glyph glyph;
                struct shape_bitmap bitmap;
            };
        };
        struct shape_polygon polygon;
        struct shape_stroke stroke;
    };
};

struct list_string {
    int start; /* in the list's text */
    struct rect bounds;
};

struct list_space {
    struct rect clip;
    struct vec origin;
    float scale;
};

struct draw_list {
    struct vec canvas;
    int language;    /* of its words */
    bool overflowed; /* something did not fit and was left out */
    int cut_string;  /* from 1: a line at which a paragraph was cut off, or a word was split */
    enum blend blend;
    int depth, shape_count, corner_count, string_count, text_bytes;
    struct list_space spaces[LIST_DEPTH];
    struct shape shapes[LIST_SHAPES];
    struct vec corners[LIST_CORNERS];
    struct list_string strings[LIST_STRINGS];
    char text[LIST_TEXT_BYTES];
};
