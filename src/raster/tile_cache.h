/*
 * Keeps, for each tile, the picture of the settled shapes that lie under all the moving ones. A
 * sprite that crosses a map then costs a copy of the map's pixels, and not the painting of them.
 */
#pragma once

#include "raster/kernels.h"

struct tile_cache {
    int columns;
    uint64_t *sums; /* for each tile, row after row: of the tags of what is kept there */
    struct tile *tiles;
};

/* For a screen of that many tiles. False if there is no memory; finish it in either case. */
bool tile_cache_init(struct tile_cache *cache, int columns, int rows);
void tile_cache_finish(struct tile_cache *cache);

/*
 * `sums` has a value for each tile of the patch, the sum of the tags of its settled shapes.
 * Copies in the tiles that are kept, and returns the part of the patch that is left to paint.
 */
struct box tile_cache_load(const struct tile_cache *cache, const struct kernels *kernels,
                           struct patch *patch, const uint64_t *sums);

/* Keeps that part, once it is painted. */
void tile_cache_store(struct tile_cache *cache, const struct kernels *kernels, struct patch *patch,
                      const uint64_t *sums, struct box painted);
