/* Cuts a frame's quads into a few batches, each for the cheapest shader that can draw it. */
#pragma once

#include <stdint.h>

#define BATCH_QUADS 16384 /* all that 16-bit indices reach */
#define MOST_BATCHES 8

/* A small GPU pays on every pixel for all that a shader can do, used or not. */
enum brush {
    BRUSH_SOLID, /* opaque colour */
    BRUSH_PAINT, /* any colour; those below can do that too */
    BRUSH_ART,
    BRUSH_STROKE,
    BRUSH_ANY,

    BRUSHES
};

struct batch {
    enum brush brush;
    int end; /* its last quad, plus one */
};

/* Quads in a row that need the same. */
struct stretch {
    struct batch batch;
    float pixels;
    uint8_t earlier[BRUSHES]; /* if this is drawn with each brush, the best for the one before */
};

struct batches {
    int count, stretch_count;
    struct batch of[MOST_BATCHES];
    struct stretch stretches[BATCH_QUADS];
};

void batches_clear(struct batches *batches);

/* The next quad needs that brush, and has that many pixels. */
void batches_add(struct batches *batches, enum brush brush, float pixels);

/* Fills `count` and `of`. */
void batches_cut(struct batches *batches, int most);
