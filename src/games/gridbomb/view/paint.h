/* What every part of the view draws with. */
#pragma once

#include "draw/draw.h"
#include "games/gridbomb/art/art.h"
#include "games/gridbomb/rules/grid.h"
#include "games/kit/pool.h"

#define TILE_UNITS 16
#define FIELD_WIDTH (COLUMNS * TILE_UNITS)
#define FIELD_HEIGHT (ROWS * TILE_UNITS)

#define BOUNCE_TICKS 30

#define FIELD rect(0, 0, FIELD_WIDTH, FIELD_HEIGHT)
#define PLAIN ((struct sprite_style){0})

/* Where a point of the rules is on the canvas. */
static inline struct vec canvas_of(struct spot at)
{
    return vec((float)(at.x * TILE_UNITS) / TILE + TILE_UNITS / 2.0f,
               (float)(at.y * TILE_UNITS) / TILE + TILE_UNITS / 2.0f);
}

static inline struct vec centre_of(struct cell c)
{
    return canvas_of(spot_of(c));
}

static inline struct rect area_of(struct cell c)
{
    return rect_around(centre_of(c), TILE_UNITS, TILE_UNITS);
}

static inline struct vec shifted(struct vec at, float x, float y)
{
    return vec(at.x + x, at.y + y);
}

/* The height of a jump, from 0 up to 1 and back, as `part` goes from 0 to 1. */
static inline float arc(float part)
{
    return 4 * part * (1 - part);
}

/* A jump of that height, over and over; negative, as up is. */
static inline float bounce(int tick, float height)
{
    return -height * arc(progress(tick % BOUNCE_TICKS, BOUNCE_TICKS));
}

/* Draws a sprite round a point. An odd size is rounded up and left, to stay on whole units. */
static inline void paint(struct draw_list *list, int sprite, struct vec centre,
                         struct sprite_style style)
{
    const struct sprite *art = &GB_SPRITES[sprite];
    float scale = style.scale > 0 ? style.scale : 1;
    int left = (art->width + 1) / 2;
    int up = (art->height + 1) / 2;
    draw_sprite(list, art, shifted(centre, (float)-left * scale, (float)-up * scale), style);
}
