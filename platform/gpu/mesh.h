/* A frame as quads, already clipped. */
#pragma once

#include "draw/screen_shape.h"
#include "gpu/atlas.h"
#include "gpu/batches.h"

#define MESH_QUADS BATCH_QUADS

struct vertex {
    struct vec position; /* in pixels */
    struct vec uv;       /* in the atlas, from 0 to 1; or along and across a stroke */
    float half_length, radius, outer, palette;
    uint8_t rgba[4];
};

struct mesh {
    int quad_count;
    bool incomplete; /* there were too many quads or bitmaps, or a sprite was not in the atlas */
    const struct bitmap *bitmap; /* that it shows, or NULL */
    struct batches batches;      /* for the caller to cut */
    struct vertex vertices[4 * MESH_QUADS];
};

void mesh_build(struct mesh *mesh, const struct screen_list *screen_list,
                const struct atlas *atlas);

/* Darkens the foot of each row of the canvas, where a row is two pixels high or more. */
void mesh_add_scanlines(struct mesh *mesh, const struct viewport *viewport);

/* Adds a quad that is in no batch, and gives its number. Its `uv` is that of a whole texture. */
int mesh_add_screen(struct mesh *mesh, int width, int height);
