/* The look of each stage and arena. */
#pragma once

#include "games/gridbomb/rules/world.h"

/* The sprites of a tile set, in order. */
enum tile {
    TILE_PILLAR,
    TILE_SOFT,
    TILE_SOFT_RARE,
    TILE_CAP, /* the border from above */
    TILE_CAP_RARE,
    TILE_FACE, /* the far border, whose front shows */
    TILE_FACE_RARE,
    TILE_FLOOR, /* light and dark, laid faintly over the floor's two colours */
    TILE_LITTER,
    TILE_LITTER_RARE
};

/* A colour between two of the palette's. */
struct tint {
    char from, to;
    float amount;
};

struct theme {
    enum word name;
    int tiles; /* the first sprite of its set */
    struct tint floors[2];
    struct tint kerb; /* the border's edge, toward the field */
    bool animated;    /* its border moves: water, lava, a crowd */
    int landmark;     /* a sprite; 0 for none */
    int ornaments;    /* the first of two sprites */
    enum ramp island; /* its ground on the map */
};

const struct theme *gb_theme_of(enum area area);
const struct theme *gb_theme(const struct world *world);
colour gb_tint(struct tint tint);
