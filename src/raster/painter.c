#include "raster/painter.h"

#include <string.h>

#include "raster/coverage.h"

#define LEAST_CACHED_SPANS 3 /* fewer are as quick to paint as to copy */

static inline void paint_part(struct painter *painter, const struct screen_shape *projected,
                              struct box box)
{
    switch (projected->kind) {
    case SHAPE_RECT:
        painter->kernels->fill(&painter->patch, box, projected->paint);
        break;
    case SHAPE_STROKE:
        painter->kernels->stroke(&painter->patch, box, &projected->stroke);
        break;
    case SHAPE_POLYGON:
        painter->kernels->polygon(&painter->patch, box, &projected->polygon, projected->paint);
        break;
    default:
        image_paint(&painter->art, painter->kernels, &painter->patch, box, projected);
    }
}

static inline void paint_span(struct painter *painter, struct span span, struct box area)
{
    const struct screen_shape *projected = damage_shape(painter->damage, span.shape);
    struct box box = {span.left, projected->bounds.top, span.right, projected->bounds.bottom};
    box = box_intersection(box, area);
    if (span.age == 0 || (projected->kind != SHAPE_POLYGON && projected->kind != SHAPE_STROKE)) {
        paint_part(painter, projected, box);
        return;
    }
    struct box parts[2];
    for (int i = 0, count = coverage_narrow(projected, box, parts); i < count; i++) {
        if (parts[i].left < parts[i].right) {
            paint_part(painter, projected, parts[i]);
        }
    }
}

static void paint_layer(struct painter *painter, const struct layer *layer, struct box area)
{
    for (const struct span *it = layer->spans; it < layer->spans + layer->count; it++) {
        if (it->left < area.right && it->right > area.left) {
            paint_span(painter, *it, area);
        }
    }
}

/* A span has settled if it has long been unchanged, and is not in front of one that has not. */
static void sort_into_layers(struct painter *painter, int count)
{
    struct span *settled = painter->settled.spans, *moving = painter->moving.spans;
    int left = RASTER_MOST_PIXELS, right = 0; /* of all that moves, so far */
    while (count > 0) {
        struct span span = painter->found[--count];
        if (span.age == DAMAGE_SETTLED_FRAMES && (span.right <= left || span.left >= right)) {
            *settled++ = span;
        } else {
            *moving++ = span;
            left = min_int(left, span.left);
            right = max_int(right, span.right);
        }
    }
    painter->settled.count = (int)(settled - painter->settled.spans);
    painter->moving.count = (int)(moving - painter->moving.spans);
}

static void subtract_moving_tags(const struct painter *painter, uint64_t sums[PATCH_TILES])
{
    struct box patch = tiles_under(painter->patch.area);
    for (int i = 0; i < painter->moving.count; i++) {
        struct span span = painter->moving.spans[i];
        uint64_t tag = painter->damage->now->of[span.shape].tag;
        struct box tiles = tiles_under((struct box){span.left, 0, span.right, 0});
        int end = min_int(tiles.right, patch.right);
        for (int tile = max_int(tiles.left, patch.left); tile < end; tile++) {
            sums[tile - patch.left] -= tag;
        }
    }
}

static void paint_settled(struct painter *painter, struct box area, bool covered)
{
    if (!covered) {
        painter->kernels->fill(&painter->patch, area, INK);
    }
    paint_layer(painter, &painter->settled, area);
}

static void load_settled(struct painter *painter, const uint64_t *sums_of_all, bool covered)
{
    struct box tiles = tiles_under(painter->patch.area);
    uint64_t sums[PATCH_TILES];
    memcpy(sums, sums_of_all, (tiles.right - tiles.left) * sizeof *sums);
    subtract_moving_tags(painter, sums);
    struct box missing = tile_cache_load(&painter->cache, painter->kernels, &painter->patch, sums);
    if (!box_is_empty(missing)) {
        paint_settled(painter, missing, covered);
        tile_cache_store(&painter->cache, painter->kernels, &painter->patch, sums, missing);
    }
}

/* If the lowest span covers the patch and moves, nothing has settled, so nothing is cached. */
void painter_paint(struct painter *painter, struct box area, int count, const uint64_t *sums,
                   struct raster_target target)
{
    painter->patch.area = area;
    sort_into_layers(painter, count);
    bool covered = count > 0 && span_covers(painter->found[count - 1], area);
    if (painter->settled.count < LEAST_CACHED_SPANS) {
        paint_settled(painter, area, covered);
    } else {
        load_settled(painter, sums, covered);
    }
    paint_layer(painter, &painter->moving, area);
    painter->kernels->store(&painter->patch, target);
}
