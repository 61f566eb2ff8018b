#include "raster/raster.h"

#include <stdlib.h>
#include <string.h>

#include "raster/band.h"

struct raster {
    int width, height;
    int columns, rows; /* of tiles */
    enum quality_level quality;
    struct band_shown *shown; /* for each band and buffer */
    uint64_t *sums;           /* theirs */
    uint64_t *toggles; /* for each band, a bit for each shape that begins there or has just ended */
    struct painter painter;
    struct band band;
    struct damage damage;
};

static size_t sums_bytes(const struct raster *raster)
{
    return sizeof(uint64_t) * RASTER_BUFFERS * raster->rows * raster->columns;
}

static bool make_tables(struct raster *raster)
{
    raster->shown = calloc(raster->rows, RASTER_BUFFERS * sizeof *raster->shown);
    raster->sums = malloc(sums_bytes(raster));
    raster->toggles = calloc(raster->rows + 1, DAMAGE_WORDS * sizeof(uint64_t));
    return damage_init(&raster->damage, raster->columns, raster->rows) &&
           tile_cache_init(&raster->painter.cache, raster->columns, raster->rows) &&
           raster->shown && raster->sums && raster->toggles;
}

struct raster *raster_create(int width, int height)
{
    if (min_int(width, height) < 1 || max_int(width, height) > RASTER_MOST_PIXELS) {
        return NULL;
    }
    struct raster *raster = aligned_alloc(_Alignof(struct raster), sizeof *raster);
    if (!raster) {
        return NULL;
    }
    /* The long arrays are left untouched, so only the part in use becomes resident. */
    memset(raster, 0, offsetof(struct raster, painter.art));
    struct box tiles = tiles_under((struct box){0, 0, width, height});
    raster->width = width;
    raster->height = height;
    raster->columns = tiles.right;
    raster->rows = tiles.bottom;
    if (!make_tables(raster)) {
        raster_destroy(raster);
        return NULL;
    }
    raster->band.damage = raster->painter.damage = &raster->damage;
    raster->band.painter = &raster->painter;
    image_art_init(&raster->painter.art);
    raster_invalidate(raster);
    for (int code = RASTER_SCALAR; code < RASTER_ISAS; code++) {
        raster_use(raster, (enum raster_isa)code);
    }
    return raster;
}

void raster_destroy(struct raster *raster)
{
    if (raster) {
        damage_finish(&raster->damage);
        tile_cache_finish(&raster->painter.cache);
        free(raster->shown);
        free(raster->sums);
        free(raster->toggles);
        free(raster);
    }
}

/* Any value but 0, which is an empty tile's sum, is as good as certain to match no tile. */
void raster_invalidate(struct raster *raster)
{
    memset(raster->sums, 0xff, sums_bytes(raster));
    for (int i = 0; i < raster->rows * RASTER_BUFFERS; i++) {
        raster->shown[i] =
            (struct band_shown){raster->sums + i * raster->columns, {0, raster->columns}};
    }
}

void raster_set_quality(struct raster *raster, enum quality_level quality)
{
    raster->quality = quality;
}

bool raster_use(struct raster *raster, enum raster_isa code)
{
    static const struct kernels *(*const KERNELS[RASTER_ISAS])(void) = {
        kernels_scalar, kernels_vector, kernels_avx2};
    const struct kernels *kernels = KERNELS[code]();
    raster->painter.kernels = kernels ? kernels : raster->painter.kernels;
    return kernels != NULL;
}

static void set_toggles(struct raster *raster, int words)
{
    const struct shape_records *now = raster->damage.now;
    memset(raster->toggles, 0, sizeof(uint64_t) * words * (raster->rows + 1));
    for (unsigned i = 0; i < (unsigned)now->count; i++) {
        struct box tiles = tiles_under(now->of[i].bounds);
        uint64_t *word = raster->toggles + i / DAMAGE_WORD_BITS;
        word[tiles.top * words] ^= UINT64_C(1) << i % DAMAGE_WORD_BITS;
        word[tiles.bottom * words] ^= UINT64_C(1) << i % DAMAGE_WORD_BITS;
    }
}

size_t raster_draw(struct raster *raster, const struct draw_list *list,
                   const struct viewport *viewport, struct raster_target target)
{
    damage_update(&raster->damage, list, viewport, raster->quality);
    int words = damage_words(&raster->damage);
    set_toggles(raster, words);
    uint64_t shapes[DAMAGE_WORDS] = {0};
    size_t bytes = 0;
    for (int row = 0; row < raster->rows; row++) {
        for (int i = 0; i < words; i++) {
            shapes[i] ^= raster->toggles[row * words + i];
        }
        struct band_shown *shown = raster->shown + row * RASTER_BUFFERS;
        for (int i = 0; i < RASTER_BUFFERS; i++) {
            shown[i].suspects = run_around(shown[i].suspects, raster->damage.touched[row]);
        }
        int top = row * TILE_PIXELS;
        struct box area = {0, top, raster->width, min_int(top + TILE_PIXELS, raster->height)};
        bytes += band_repaint(&raster->band, area, shapes, shown + target.buffer, target);
    }
    raster->painter.kernels->finish();
    return bytes;
}
