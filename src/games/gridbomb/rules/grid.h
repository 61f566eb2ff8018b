/* Positions on the field. All are whole numbers, so the rules are exact on every processor. */
#pragma once

#include <stdlib.h>

#include "base/basics.h"

#define COLUMNS 15
#define ROWS 13
#define CELLS (COLUMNS * ROWS)

/* Steps to a tile. A speed of 4 steps a tick is one tile a second. */
#define TILE 240

/* A tile, by column and row. */
struct cell {
    int x, y;
};

/* A point in steps. The centre of a cell is at its column and row times TILE. */
struct spot {
    int x, y;
};

enum way {
    WAY_UP,
    WAY_RIGHT,
    WAY_DOWN,
    WAY_LEFT,
    WAY_NONE
};
#define WAYS 4

static inline struct cell cell(int x, int y)
{
    return (struct cell){x, y};
}

/* Cells are numbered in reading order, from 0 to CELLS - 1. */
static inline struct cell cell_numbered(int number)
{
    return cell(number % COLUMNS, number / COLUMNS);
}

static inline int way_x(enum way way)
{
    return (way == WAY_RIGHT) - (way == WAY_LEFT);
}

static inline int way_y(enum way way)
{
    return (way == WAY_DOWN) - (way == WAY_UP);
}

/* After that many right turns. */
static inline enum way way_turned(enum way way, int turns)
{
    return (enum way)(((int)way + turns) % WAYS);
}

static inline enum way way_across(int x)
{
    return x > 0 ? WAY_RIGHT : x < 0 ? WAY_LEFT : WAY_NONE;
}

static inline enum way way_along(int y)
{
    return y > 0 ? WAY_DOWN : y < 0 ? WAY_UP : WAY_NONE;
}

/* The way of the longer part of a vector; across on a tie. */
static inline enum way way_major(int x, int y)
{
    return abs(x) >= abs(y) ? way_across(x) : way_along(y);
}

static inline enum way way_minor(int x, int y)
{
    return abs(x) >= abs(y) ? way_along(y) : way_across(x);
}

static inline struct cell cell_next(struct cell from, enum way way)
{
    return cell(from.x + way_x(way), from.y + way_y(way));
}

static inline bool cell_equal(struct cell a, struct cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int cell_distance(struct cell a, struct cell b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* How many rings in from the border: 0 on it, and negative off the field. */
static inline int cell_depth(struct cell c)
{
    return min_int(min_int(c.x, COLUMNS - 1 - c.x), min_int(c.y, ROWS - 1 - c.y));
}

static inline struct cell cell_mirrored(struct cell c, bool across, bool along)
{
    return cell(across ? COLUMNS - 1 - c.x : c.x, along ? ROWS - 1 - c.y : c.y);
}

static inline struct spot spot_of(struct cell c)
{
    return (struct spot){c.x * TILE, c.y * TILE};
}

/* The cell that a point is on. */
static inline struct cell cell_of(struct spot s)
{
    return cell((s.x + TILE / 2) / TILE, (s.y + TILE / 2) / TILE);
}

static inline bool spot_centred(struct spot s)
{
    return s.x % TILE == 0 && s.y % TILE == 0;
}

static inline bool spot_within(struct spot a, struct spot b, int steps)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < steps * steps;
}

/* Whether something a tile in size at `s` covers any of the cell. */
static inline bool spot_covers(struct spot s, struct cell c)
{
    return abs(s.x - c.x * TILE) < TILE && abs(s.y - c.y * TILE) < TILE;
}

/* How far past the centre of its cell a point is, going that way; negative if short of it. */
static inline int spot_past_centre(struct spot s, enum way way)
{
    struct spot centre = spot_of(cell_of(s));
    return (s.x - centre.x) * way_x(way) + (s.y - centre.y) * way_y(way);
}

/* Moves by `steps`, but never beyond the next centre of a cell. Returns the steps taken. */
static inline int spot_glide(struct spot *s, enum way way, int steps)
{
    int past = spot_past_centre(*s, way);
    int taken = min_int(steps, past < 0 ? -past : TILE - past);
    s->x += way_x(way) * taken;
    s->y += way_y(way) * taken;
    return taken;
}
