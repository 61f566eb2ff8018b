#include "raster/damage.h"

#include <stdlib.h>
#include <string.h>

#define NOWHERE UINT16_MAX

bool damage_init(struct damage *damage, int columns, int rows)
{
    memset(damage, 0, offsetof(struct damage, both));
    damage->columns = columns;
    damage->sums = calloc((size_t)columns * rows, sizeof *damage->sums);
    damage->rows = rows;
    damage->touched = calloc(rows, sizeof *damage->touched);
    damage->now = &damage->both[0];
    damage->before = &damage->both[1];
    damage->now->count = 0;
    return damage->sums && damage->touched;
}

void damage_finish(struct damage *damage)
{
    free(damage->sums);
    free(damage->touched);
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static inline uint64_t mix_words(uint64_t hash, const void *data, size_t bytes)
{
#pragma GCC unroll 8
    for (size_t done = 0; done + sizeof(uint64_t) <= bytes; done += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)data + done, sizeof word);
        hash = mix(hash, word);
    }
    return hash;
}

_Static_assert(offsetof(struct shape, polygon) % 8 == 0 && sizeof(struct shape) % 8 == 0,
               "a shape is fingerprinted in whole words");

uint64_t damage_hash(const struct draw_list *list, const struct shape *shape)
{
    if (shape->kind != SHAPE_POLYGON) {
        return mix_words(1, shape, sizeof *shape);
    }
    return mix_words(mix_words(1, shape, offsetof(struct shape, polygon)),
                     list->corners + shape->polygon.first,
                     shape->polygon.count * sizeof(struct vec));
}

/* Each bucket's chain runs from the back of the picture to the front. */
static void index_before(struct damage *damage)
{
    memset(damage->buckets, 0xff, sizeof damage->buckets);
    for (int i = damage->before->count - 1; i >= 0; i--) {
        uint16_t *bucket = &damage->buckets[damage->before->hashes[i] % DAMAGE_BUCKETS];
        damage->chain[i] = *bucket;
        *bucket = (uint16_t)i;
    }
}

/* The first shape of the list before, from `next` on, that had this hash; or NOWHERE. */
static int find_before(const struct damage *damage, uint64_t hash, int next)
{
    const struct shape_records *before = damage->before;
    if (next >= before->count) {
        return NOWHERE;
    }
    int i = before->hashes[next] == hash ? next : damage->buckets[hash % DAMAGE_BUCKETS];
    while (i != NOWHERE && (i < next || before->hashes[i] != hash)) {
        i = damage->chain[i];
    }
    return i;
}

static void add_to_sums(struct damage *damage, struct box bounds, uint64_t tag)
{
    struct box tiles = tiles_under(bounds);
    for (int row = tiles.top; row < tiles.bottom; row++) {
        uint64_t *sums = damage->sums + row * damage->columns;
        damage->touched[row] =
            run_around(damage->touched[row], (struct run){tiles.left, tiles.right});
        for (int column = tiles.left; column < tiles.right; column++) {
            sums[column] += tag;
        }
    }
}

/* The shapes of the list before, from `first` up to `end`, are gone. */
static void drop_before(struct damage *damage, int first, int end)
{
    for (const struct shape_record *it = &damage->before->of[first]; first < end; first++, it++) {
        if (it->age > 0) {
            add_to_sums(damage, it->bounds, -it->tag);
        }
    }
}

static void record_unchanged(struct damage *damage, struct shape_record *it,
                             const struct shape_record *before)
{
    if (before->age == 0) {
        add_to_sums(damage, before->bounds, before->tag);
    }
    *it = *before;
    it->age = (uint8_t)min_int(before->age + 1, DAMAGE_SETTLED_FRAMES);
    it->is_projected = false;
}

static void record_changed(struct damage *damage, int index)
{
    const struct screen_shape *projected =
        project_shape(&damage->screen_list, &damage->projection, damage->list, index);
    damage->changed[index / DAMAGE_WORD_BITS] |= UINT64_C(1) << index % DAMAGE_WORD_BITS;
    struct shape_record *it = &damage->now->of[index];
    it->bounds = projected->bounds;
    it->age = 0;
    it->is_projected = true;
    it->opaque = projected->kind == SHAPE_RECT && paint_is_opaque(projected->paint);
    it->tag = mix(mix(mix(++damage->tags_given, 0), 0), 0);
}

static bool same_vec(struct vec a, struct vec b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_projection(const struct damage *damage, const struct viewport *viewport,
                            enum quality_level quality)
{
    return quality == damage->projection.quality && viewport->rotate == damage->viewport.rotate &&
           viewport->width == damage->viewport.width &&
           viewport->height == damage->viewport.height &&
           same_vec(viewport->scale, damage->viewport.scale) &&
           same_vec(viewport->origin, damage->viewport.origin);
}

static void swap_records(struct damage *damage, const struct viewport *viewport,
                         enum quality_level quality)
{
    struct shape_records *spare = damage->before;
    damage->before = damage->now;
    damage->now = spare;
    if (!same_projection(damage, viewport, quality)) {
        drop_before(damage, 0, damage->before->count);
        damage->before->count = 0;
        damage->viewport = *viewport;
        damage->projection = projection_of(&damage->viewport, quality);
    }
    index_before(damage);
    memset(damage->changed, 0, sizeof damage->changed);
}

void damage_update(struct damage *damage, const struct draw_list *list,
                   const struct viewport *viewport, enum quality_level quality)
{
    for (int row = 0; row < damage->rows; row++) {
        damage->touched[row] = NO_RUN;
    }
    swap_records(damage, viewport, quality);
    struct shape_records *now = damage->now;
    damage->list = list;
    now->count = list->shape_count;
    for (int i = 0; i < now->count; i++) {
        now->hashes[i] = damage_hash(list, &list->shapes[i]);
    }
    int next = 0;
    for (int i = 0; i < now->count; i++) {
        int found = find_before(damage, now->hashes[i], next);
        if (found == NOWHERE) {
            record_changed(damage, i);
        } else {
            drop_before(damage, next, found);
            record_unchanged(damage, &now->of[i], &damage->before->of[found]);
            next = found + 1;
        }
    }
    drop_before(damage, next, damage->before->count);
}
