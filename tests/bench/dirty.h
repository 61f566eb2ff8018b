/* Hands the peers, off the clock, the tiles that the CPU renderer repaints in each frame. */
#pragma once

#include "bench/peer.h"
#include "raster/raster.h"

#define DIRTY_BOXES 16384
#define DIRTY_ITEMS (4 * LIST_SHAPES)

struct dirty {
    int width, height, buffer;
    struct raster *raster;
    paint *pixels;
    int box_count, item_count;
    struct box boxes[DIRTY_BOXES];
    struct peer_item items[DIRTY_ITEMS];
};

/* False if there is no memory. */
bool dirty_init(struct dirty *dirty, int width, int height);
void dirty_finish(struct dirty *dirty);

/* Call it for every frame. */
void dirty_update(struct dirty *dirty, const struct draw_list *list,
                  const struct viewport *viewport);

/* What a peer must do of the last frame if it repaints only those tiles. */
struct peer_frame dirty_part_of(struct dirty *dirty, struct peer_frame whole);
