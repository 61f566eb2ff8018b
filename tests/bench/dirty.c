#include "bench/dirty.h"

#include <assert.h>
#include <stdlib.h>

#include "raster/kernels.h"

#define UNPAINTED 0x00010203u

bool dirty_init(struct dirty *dirty, int width, int height)
{
    dirty->width = width;
    dirty->height = height;
    dirty->raster = raster_create(width, height);
    dirty->pixels = calloc(width, height * sizeof(paint));
    return dirty->raster && dirty->pixels;
}

void dirty_finish(struct dirty *dirty)
{
    raster_destroy(dirty->raster);
    free(dirty->pixels);
}

/* The renderer never reads its buffer, so a mark in each tile shows whether it was painted. */
void dirty_update(struct dirty *dirty, const struct draw_list *list,
                  const struct viewport *viewport)
{
    for (int y = 0; y < dirty->height; y += TILE_PIXELS) {
        for (int x = 0; x < dirty->width; x += TILE_PIXELS) {
            dirty->pixels[y * dirty->width + x] = UNPAINTED;
        }
    }
    dirty->buffer = !dirty->buffer;
    raster_draw(
        dirty->raster, list, viewport,
        (struct raster_target){dirty->pixels, dirty->width * (int)sizeof(paint), dirty->buffer});
}

/* A box grows downward while the tiles under it are the same. */
static void add_box(struct dirty *dirty, struct box box)
{
    for (struct box *it = dirty->boxes; it < dirty->boxes + dirty->box_count; it++) {
        if (it->bottom == box.top && it->left == box.left && it->right == box.right) {
            it->bottom = box.bottom;
            return;
        }
    }
    assert(dirty->box_count < DIRTY_BOXES);
    dirty->boxes[dirty->box_count++] = box;
}

static void find_boxes(struct dirty *dirty)
{
    struct box screen = {0, 0, dirty->width, dirty->height};
    dirty->box_count = 0;
    for (int y = 0; y < dirty->height; y += TILE_PIXELS) {
        for (int x = 0; x < dirty->width; x += TILE_PIXELS) {
            int left = x;
            while (x < dirty->width && dirty->pixels[y * dirty->width + x] != UNPAINTED) {
                x += TILE_PIXELS;
            }
            if (x > left) {
                add_box(dirty, box_intersection((struct box){left, y, x, y + TILE_PIXELS}, screen));
            }
        }
    }
}

static int pixels_in(struct box box)
{
    return (box.right - box.left) * (box.bottom - box.top);
}

static void add_part(struct dirty *dirty, struct peer_item item, struct box part)
{
    if (peer_is_outline(&item) && !box_equal(part, item.area)) {
        item.clip = part;
    }
    item.area = part;
    assert(dirty->item_count < DIRTY_ITEMS);
    dirty->items[dirty->item_count++] = item;
}

/*
 * An item is drawn once, in the box round all that it must repaint, and not under a clip of many
 * boxes, which would be exact and slower. Only a block that is mostly clean is cut into pieces.
 */
static void add_item(struct dirty *dirty, struct peer_item item)
{
    int first = dirty->item_count;
    int pixels = 0;
    struct box hull = {dirty->width, dirty->height, 0, 0};
    for (int i = 0; i < dirty->box_count; i++) {
        struct box part = box_intersection(dirty->boxes[i], item.area);
        if (!box_is_empty(part)) {
            add_part(dirty, item, part);
            pixels += pixels_in(part);
            hull = (struct box){min_int(hull.left, part.left), min_int(hull.top, part.top),
                                max_int(hull.right, part.right), max_int(hull.bottom, part.bottom)};
        }
    }
    if (pixels > 0 && (peer_is_outline(&item) || 2 * pixels >= pixels_in(hull))) {
        dirty->item_count = first;
        add_part(dirty, item, hull);
    }
}

struct peer_frame dirty_part_of(struct dirty *dirty, struct peer_frame whole)
{
    find_boxes(dirty);
    dirty->item_count = 0;
    for (int i = 0; i < whole.item_count; i++) {
        add_item(dirty, whole.items[i]);
    }
    return (struct peer_frame){dirty->boxes, dirty->box_count, dirty->items, dirty->item_count};
}
