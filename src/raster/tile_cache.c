#include "raster/tile_cache.h"

#include <stdlib.h>
#include <string.h>

/* Writing every page now means that no frame waits for one, and memory use never grows. */
bool tile_cache_init(struct tile_cache *cache, int columns, int rows)
{
    size_t count = (size_t)columns * rows;
    cache->columns = columns;
    cache->sums = malloc(count * sizeof *cache->sums);
    cache->tiles = aligned_alloc(_Alignof(struct tile), count * sizeof *cache->tiles);
    if (!cache->sums || !cache->tiles) {
        return false;
    }
    memset(cache->sums, 0xff, count * sizeof *cache->sums);
    memset(cache->tiles, 0xff, count * sizeof *cache->tiles);
    return true;
}

void tile_cache_finish(struct tile_cache *cache)
{
    free(cache->sums);
    free(cache->tiles);
}

static int first_tile(const struct tile_cache *cache, const struct patch *patch)
{
    struct box tiles = tiles_under(patch->area);
    return tiles.top * cache->columns + tiles.left;
}

struct box tile_cache_load(const struct tile_cache *cache, const struct kernels *kernels,
                           struct patch *patch, const uint64_t *sums)
{
    struct box area = patch->area;
    struct box missing = {area.right, area.top, area.left, area.bottom};
    int tile = first_tile(cache, patch);
    for (int x = area.left; x < area.right; x += TILE_PIXELS, tile++, sums++) {
        if (cache->sums[tile] == *sums) {
            kernels->copy_tile(patch_at(patch, x, area.top), PATCH_STRIDE,
                               cache->tiles[tile].pixels, TILE_PIXELS);
        } else {
            missing.left = min_int(missing.left, x);
            missing.right = min_int(x + TILE_PIXELS, area.right);
        }
    }
    return missing;
}

void tile_cache_store(struct tile_cache *cache, const struct kernels *kernels, struct patch *patch,
                      const uint64_t *sums, struct box painted)
{
    int first = first_tile(cache, patch);
    for (int x = painted.left; x < painted.right; x += TILE_PIXELS) {
        int i = (x - patch->area.left) / TILE_PIXELS;
        cache->sums[first + i] = sums[i];
        kernels->copy_tile(cache->tiles[first + i].pixels, TILE_PIXELS,
                           patch_at(patch, x, painted.top), PATCH_STRIDE);
    }
}
