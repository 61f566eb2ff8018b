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
        }
    }
}

static struct run tiles_of(struct span span)
{
    struct box tiles = tiles_under((struct box){span.left, 0, span.right, 0});
    return (struct run){tiles.left, tiles.right};
}

/* Returns the tiles around them. */
static struct run find_changed(struct band *band, const uint64_t *shapes)
{
    const struct damage *damage = band->damage;
    band->changed_count = 0;
    for (int word = 0; word < damage_words(damage); word++) {
        for (uint64_t bits = shapes[word] & damage->changed[word]; bits; bits &= bits - 1) {
            add_changed(band, word * DAMAGE_WORD_BITS + __builtin_ctzll(bits));
        }
    }
    band->changed[band->changed_count].shape = LIST_SHAPES;
    struct run around = NO_RUN;
    for (int i = 0; i < band->changed_count; i++) {
        around = run_around(around, tiles_of(band->changed[i]));
    }
    return around;
}

static void sum_tags(struct band *band, struct run tiles)
{
    const struct damage *damage = band->damage;
    memcpy(band->sums + tiles.first,
           damage->sums + tiles_under(band->area).top * damage->columns + tiles.first,
           (tiles.end - tiles.first) * sizeof *band->sums);
    for (int i = 0; i < band->changed_count; i++) {
        uint64_t tag = damage->now->of[band->changed[i].shape].tag;
        for (struct run under = tiles_of(band->changed[i]); under.first < under.end;
             under.first++) {
            band->sums[under.first] += tag;
        }
    }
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

size_t band_repaint(struct band *band, struct box area, const uint64_t *shapes,
                    struct band_shown *shown, struct raster_target target)
{
    band->area = area;
    struct run changed = find_changed(band, shapes);
    struct run suspects = run_around(shown->suspects, changed);
    shown->suspects = changed;
    if (suspects.first >= suspects.end) {
        return 0;
    }
    sum_tags(band, suspects);
    runs_find(&band->runs, shown->sums, band->sums, suspects);
    if (band->runs.count == 0) {
        return 0;
    }
    memcpy(shown->sums + suspects.first, band->sums + suspects.first,
           (suspects.end - suspects.first) * sizeof *band->sums);
    gather_spans(band, shapes);
    size_t bytes = 0;
    for (int run = 0; run < band->runs.count; run++) {
        bytes += repaint_run(band, run, target);
    }
    return bytes;
}
