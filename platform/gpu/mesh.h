/* A frame as quads, already clipped, in a few batches that each need one shader. */
#pragma once

#include "draw/screen_shape.h"
#include "gpu/atlas.h"

#define MESH_QUADS 16384 /* all that 16-bit indices reach */
#define MESH_BATCHES 4

/* What a batch's shader must do. A small GPU pays for each on every pixel, used or not. */
enum {
    NEEDS_ART = 1,
    NEEDS_STROKES = 2,
    NEEDS_ALL = NEEDS_ART | NEEDS_STROKES
};

struct vertex {
    struct vec position; /* in pixels */
    struct vec uv;       /* in the atlas, from 0 to 1; or along and across a stroke */
    float half_length, radius, outer, palette;
    uint8_t rgba[4];
};

struct batch {
    int needs;
    int end; /* its last quad, plus one */
};

struct mesh {
    int quad_count, batch_count;
    bool incomplete; /* there were too many quads or bitmaps, or a sprite was not in the atlas */
    const struct bitmap *bitmap; /* that it shows, or NULL */
    struct batch batches[MESH_BATCHES];
    struct vertex vertices[4 * MESH_QUADS];
};

void mesh_build(struct mesh *mesh, const struct screen_list *screen_list,
                const struct atlas *atlas);

/* Darkens the foot of each row of the canvas, where a row is two pixels high or more. */
void mesh_add_scanlines(struct mesh *mesh, const struct viewport *viewport);

/* Adds a quad that is in no batch, and gives its number. Its `uv` is that of a whole texture. */
int mesh_add_screen(struct mesh *mesh, int width, int height);
