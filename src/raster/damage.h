/*
 * Finds what changed by comparing each draw list with the one before.
 *
 * Every shape has a random 64-bit tag. One that was in the last list, in the same order, keeps its
 * tag, and any other gets a new one. So while the sum of the tags over a tile stays the same, so do
 * its pixels. An unchanged shape costs little more than its hash.
 */
#pragma once

#include "draw/projection.h"
#include "raster/kernels.h"

#define DAMAGE_SETTLED_FRAMES 24 /* longer than a frame of any quick animation */
#define DAMAGE_BUCKETS 4096
#define DAMAGE_WORD_BITS 64
#define DAMAGE_WORDS (LIST_SHAPES / DAMAGE_WORD_BITS)

struct shape_record {
    struct box bounds;
    uint8_t age;       /* frames that it has been unchanged, up to DAMAGE_SETTLED_FRAMES */
    bool is_projected; /* its screen shape is up to date */
    bool opaque;       /* it is an opaque rectangle */
    uint64_t tag;
};

struct shape_records {
    int count;
    uint64_t hashes[LIST_SHAPES];
    struct shape_record of[LIST_SHAPES];
};

struct damage {
    int columns, rows;
    uint64_t *sums; /* for each tile, row after row: of the tags of the unchanged shapes on it */
    struct run *touched; /* for each row: around the sums that the last update changed */
    uint64_t tags_given;
    struct viewport viewport;
    struct projection projection;
    const struct draw_list *list;
    uint64_t changed[DAMAGE_WORDS]; /* a bit for each shape that is new or has changed */
    struct shape_records *now, *before, both[2];
    uint16_t buckets[DAMAGE_BUCKETS], chain[LIST_SHAPES]; /* find a hash in `before` */
    struct screen_list screen_list;
};

/* For a screen of that many tiles. False if there is no memory; finish it in either case. */
bool damage_init(struct damage *damage, int columns, int rows);
void damage_finish(struct damage *damage);

/* Fills `now` with a record of each of the list's shapes. */
void damage_update(struct damage *damage, const struct draw_list *list,
                   const struct viewport *viewport, enum quality_level quality);

/* How many words hold a bit for each shape of that list. */
static inline int damage_words(const struct damage *damage)
{
    return (int)((unsigned)(damage->now->count + DAMAGE_WORD_BITS - 1) / DAMAGE_WORD_BITS);
}

/* An unchanged shape is projected only when it is asked for. */
static inline const struct screen_shape *damage_shape(struct damage *damage, int index)
{
    if (!damage->now->of[index].is_projected) {
        damage->now->of[index].is_projected = true;
        project_shape(&damage->screen_list, &damage->projection, damage->list, index);
    }
    return &damage->screen_list.shapes[index];
}

/* The same for equal shapes, and as good as never for others. */
uint64_t damage_hash(const struct draw_list *list, const struct shape *shape);
