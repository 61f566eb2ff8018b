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
    struct vec from, to;       /* of a stroke */
    float radius, reach, glow; /* in pixels */
};

struct peer {
    const char *name;

    /* `screen` and `layer` are XRGB pixels without padding, and stay the caller's. */
    void *(*create)(int width, int height, paint *screen, paint *layer);
    void (*destroy)(void *self);

    void *(*load_stamp)(void *self, const struct stamp *stamp);
    void (*drop_stamp)(void *handle);

    /* Copies the layer to the screen, and draws the items over it. */
    void (*draw)(void *self, const struct peer_item *items, int count);
};

extern const struct peer PEER_CAIRO, PEER_SDL;

static inline bool box_equal(struct box a, struct box b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}
