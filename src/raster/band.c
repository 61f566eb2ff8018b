#include "raster/band.h"

#include <string.h>

#include "raster/coverage.h"

static inline struct span span_of(const struct band *band, int shape, struct box columns)
{
    const struct shape_record *it = &band->damage->now->of[shape];
    bool opaque =
        it->opaque & (it->bounds.top <= band->area.top) & (it->bounds.bottom >= band->area.bottom);
    return (struct span){(int16_t)columns.left, (int16_t)columns.right, (uint16_t)shape, it->age,
                         opaque};
}

static void add_changed(struct band *band, int shape)
{
    const struct shape_record *record = &band->damage->now->of[shape];
    struct box parts[2];
    int count = coverage_narrow(&band->damage->screen_list.shapes[shape],
                                box_intersection(record->bounds, band->area), parts);
    for (int i = 0; i < count; i++) {
        if (parts[i].left < parts[i].right) {
            band->changed[band->changed_count++] = span_of(band, shape, parts[i]);
            struct box tiles = tiles_under(parts[i]);
            for (uint64_t tag = record->tag; tiles.left < tiles.right; tiles.left++) {
                band->sums[tiles.left] += tag;
            }
        }
    }
}

static void sum_tags(struct band *band, const uint64_t *shapes)
{
    const struct damage *damage = band->damage;
    memcpy(band->sums, damage->sums + tiles_under(band->area).top * damage->columns,
           damage->columns * sizeof *band->sums);
    band->changed_count = 0;
    for (int word = 0; word < damage_words(damage); word++) {
        for (uint64_t bits = shapes[word] & damage->changed[word]; bits; bits &= bits - 1) {
            add_changed(band, word * DAMAGE_WORD_BITS + __builtin_ctzll(bits));
        }
    }
    band->changed[band->changed_count].shape = LIST_SHAPES;
}

/* Gives the runs the changed spans and those of the unchanged shapes, merged in the list's order.
 */
static void gather_spans(struct band *band, const uint64_t *shapes)
{
    const struct damage *damage = band->damage;
    const struct span *changed = band->changed;
    for (int word = 0; word < damage_words(damage); word++) {
        for (uint64_t bits = shapes[word] & ~damage->changed[word]; bits; bits &= bits - 1) {
            int shape = word * DAMAGE_WORD_BITS + __builtin_ctzll(bits);
            const struct box *bounds = &damage->now->of[shape].bounds;
            if (runs_reached(&band->runs, bounds->left, bounds->right)) {
                while (changed->shape < shape) {
                    runs_add(&band->runs, *changed++);
                }
                runs_add(&band->runs, span_of(band, shape, *bounds));
            }
        }
    }
    while (changed->shape < LIST_SHAPES) {
        runs_add(&band->runs, *changed++);
    }
}

static size_t repaint_run(struct band *band, int run, struct raster_target target)
{
    struct run tiles = band->runs.of[run];
    struct box area = band->area;
    area.left = tiles.first * TILE_PIXELS;
    area.right = min_int(tiles.end * TILE_PIXELS, area.right);
    int count = runs_take(&band->runs, run, area, band->painter->found);
    painter_paint(band->painter, area, count, band->sums + tiles.first, target);
    return sizeof(paint) * (area.right - area.left) * (area.bottom - area.top);
}

size_t band_repaint(struct band *band, struct box area, const uint64_t *shapes, uint64_t *shown,
                    struct raster_target target)
{
    int columns = band->damage->columns;
    band->area = area;
    sum_tags(band, shapes);
    if (memcmp(band->sums, shown, columns * sizeof *shown) == 0) {
        return 0;
    }
    runs_find(&band->runs, shown, band->sums, columns);
    memcpy(shown, band->sums, columns * sizeof *shown);
    gather_spans(band, shapes);
    size_t bytes = 0;
    for (int run = 0; run < band->runs.count; run++) {
        bytes += repaint_run(band, run, target);
    }
    return bytes;
}
