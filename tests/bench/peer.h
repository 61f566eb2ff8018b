/*
 * Another library, drawing our frames as well as it can. Only `draw` is timed. All that stands
 * still is in a cached layer, art and soft lights are scaled and turned beforehand, and every
 * shape is already placed in pixels.
 */
#pragma once

#include "draw/projection.h"

/* A sprite, a glyph or a disc, painted beforehand as premultiplied ARGB. */
struct stamp {
    uint64_t hash;
    int width, height;
    bool opaque, additive;
    paint *pixels;
    void *handle; /* the peer's */
};

/* A line, a ring, a polygon or a rectangle; or a stamp for the shape's bounds. */
struct peer_item {
    const struct screen_shape *projected;
    const struct stamp *stamp;
    struct box area, clip;     /* a stamp or a rectangle is drawn only in `area` */
    struct vec from, to;       /* of a stroke */
    float radius, reach, glow; /* in pixels */
};

/* The layer is copied to the screen in each box, and the items are drawn over it. */
struct peer_frame {
    const struct box *boxes;
    int box_count;
    const struct peer_item *items;
    int item_count;
};

struct peer {
    const char *name;

    /* `screen` and `layer` are XRGB pixels without padding, and stay the caller's. */
    void *(*create)(int width, int height, paint *screen, paint *layer);
    void (*destroy)(void *self);

    void *(*load_stamp)(void *self, const struct stamp *stamp);
    void (*drop_stamp)(void *handle);

    void (*draw)(void *self, struct peer_frame frame);
};

extern const struct peer PEER_CAIRO, PEER_SDL;

static inline bool box_equal(struct box a, struct box b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline bool peer_is_outline(const struct peer_item *item)
{
    return !item->stamp && item->projected->kind != SHAPE_RECT;
}
