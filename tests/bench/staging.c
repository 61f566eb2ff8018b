#include "bench/staging.h"

#include <stdlib.h>
#include <string.h>

#include "raster/damage.h"

void staging_init(struct staging *staging)
{
    staging->earlier_count = 0;
    image_art_init(&staging->art);
}

void staging_remember(struct staging *staging, const struct draw_list *list)
{
    staging->earlier_count = list->shape_count;
    for (int i = 0; i < list->shape_count; i++) {
        staging->earlier[i] = damage_hash(list, &list->shapes[i]);
    }
}

static bool was_there(const struct staging *staging, const struct screen_shape *projected)
{
    uint64_t hash = damage_hash(&staging->still, projected->shape);
    for (int i = 0; i < staging->earlier_count; i++) {
        if (staging->earlier[i] == hash) {
            return true;
        }
    }
    return false;
}

static bool is_over_an_item(const struct staging *staging, const struct screen_shape *projected)
{
    for (int i = 0; i < staging->item_count; i++) {
        if (!box_is_empty(
                box_intersection(staging->items[i].projected->bounds, projected->bounds))) {
            return true;
        }
    }
    return false;
}

static void paint_patch(struct staging *staging, const struct screen_shape *projected,
                        struct box area, struct stamp *stamp)
{
    static struct patch patch;
    memset(patch.pixels, 0, sizeof patch.pixels);
    patch.area = area;
    if (projected->kind == SHAPE_STROKE) {
        kernels_scalar()->stroke(&patch, area, &projected->stroke);
    } else {
        image_paint(&staging->art, kernels_scalar(), &patch, area, projected);
    }
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            paint p = *patch_at(&patch, x, y);
            stamp->pixels[(y - projected->bounds.top) * stamp->width + x - projected->bounds.left] =
                p;
            stamp->opaque &= paint_is_opaque(p);
        }
    }
}

static void paint_stamp(struct staging *staging, const struct screen_shape *projected,
                        struct stamp *stamp)
{
    struct box bounds = projected->bounds;
    stamp->width = bounds.right - bounds.left;
    stamp->height = bounds.bottom - bounds.top;
    stamp->opaque = true;
    stamp->additive = projected->shape->blend == BLEND_ADD;
    stamp->pixels = malloc(sizeof(paint) * stamp->width * stamp->height);
    if (!stamp->pixels) {
        abort();
    }
    for (int y = bounds.top; y < bounds.bottom; y += TILE_PIXELS) {
        for (int x = bounds.left; x < bounds.right; x += PATCH_WIDTH) {
            struct box area = {x, y, x + PATCH_WIDTH, y + TILE_PIXELS};
            paint_patch(staging, projected, box_intersection(area, bounds), stamp);
        }
    }
}

static struct rect seen_from(struct box box, struct box corner)
{
    return rect((float)(box.left - corner.left), (float)(box.top - corner.top),
                (float)(box.right - box.left), (float)(box.bottom - box.top));
}

/* The same art at the same size shares a stamp, wherever it is. */
static const struct stamp *stamp_for(struct staging *staging, const struct screen_shape *projected)
{
    struct shape anywhere = *projected->shape;
    if (projected->kind != SHAPE_STROKE) {
        anywhere.area = seen_from(projected->image.frame, projected->bounds);
        anywhere.clip = seen_from(projected->bounds, projected->bounds);
    }
    uint64_t hash = damage_hash(&staging->still, &anywhere);
    for (int i = 0; i < staging->stamp_count; i++) {
        if (staging->stamps[i].hash == hash) {
            return &staging->stamps[i];
        }
    }
    struct stamp *stamp = &staging->stamps[staging->stamp_count++];
    stamp->hash = hash;
    paint_stamp(staging, projected, stamp);
    return stamp;
}

static struct peer_item item_for(struct staging *staging, const struct screen_shape *projected,
                                 const struct viewport *viewport)
{
    if (projected->kind == SHAPE_RECT || projected->kind == SHAPE_POLYGON) {
        return (struct peer_item){.projected = projected};
    }
    if (projected->kind != SHAPE_STROKE ||
        projected->stroke.half_length + projected->stroke.radius == 0) {
        return (struct peer_item){.projected = projected, .stamp = stamp_for(staging, projected)};
    }
    const struct shape_stroke *stroke = &projected->shape->stroke;
    return (struct peer_item){
        .projected = projected,
        .from = viewport_to_pixels(viewport, stroke->from),
        .to = viewport_to_pixels(viewport, stroke->to),
        .radius = stroke->radius * viewport->scale.x,
        .reach = stroke->reach * viewport->scale.x,
        .glow = stroke->glow * viewport->scale.x,
    };
}

void staging_prepare(struct staging *staging, const struct draw_list *list,
                     const struct viewport *viewport, struct raster *raster, paint *layer)
{
    project_list(&staging->screen_list, list, viewport, QUALITY_FULL);
    staging->still = *list;
    staging->still.shape_count = staging->item_count = staging->stamp_count = 0;
    for (int i = 0; i < staging->screen_list.count; i++) {
        const struct screen_shape *projected = &staging->screen_list.shapes[i];
        if (was_there(staging, projected) && !is_over_an_item(staging, projected)) {
            staging->still.shapes[staging->still.shape_count++] = *projected->shape;
        } else {
            struct peer_item *item = &staging->items[staging->item_count++];
            *item = item_for(staging, projected, viewport);
            item->area = projected->bounds;
            item->clip = projected->clip;
        }
    }
    raster_draw(raster, &staging->still, viewport,
                (struct raster_target){layer, viewport->width * (int)sizeof(paint), 0});
}

void staging_clear(struct staging *staging)
{
    for (int i = 0; i < staging->stamp_count; i++) {
        free(staging->stamps[i].pixels);
    }
}
