/* Prepares a frame for the peers, off the clock: the cached layer, the stamps and the items. */
#pragma once

#include "bench/peer.h"
#include "draw/projection.h"
#include "raster/image.h"
#include "raster/raster.h"

struct staging {
    int item_count, stamp_count;
    struct peer_item items[LIST_SHAPES];
    struct stamp stamps[LIST_SHAPES];

    struct screen_list screen_list;
    int earlier_count;
    uint64_t earlier[LIST_SHAPES]; /* the fingerprints of the remembered frame */
    struct draw_list still;
    struct image_art art;
};

void staging_init(struct staging *staging);

void staging_remember(struct staging *staging, const struct draw_list *list);

/*
 * A shape goes into `layer` if it was in the remembered frame and no item lies under it. The
 * rest become items. `raster` paints the layer.
 */
void staging_prepare(struct staging *staging, const struct draw_list *list,
                     const struct viewport *viewport, struct raster *raster, paint *layer);

/* Frees the stamps of the frame. */
void staging_clear(struct staging *staging);
