#include "raster/image.h"

#include <string.h>

#define FRACTION_BITS 16
#define UNDER_A_HALF ((1 << (FRACTION_BITS - 1)) - 1)

/* Steps through the texels along one axis of the screen. A pixel shows the one at its centre. */
struct texel_axis {
    int64_t end,
        step; /* in pixels and their fractions: where this texel ends, and a texel's size */
    int offset, stride; /* in the art: of this texel, and to the next */
};

/* An image's art, as letters and what they stand for. */
struct letter_grid {
    int width, height, stride;
    const unsigned char *letters;
    const paint *paints;
};

void image_art_init(struct image_art *art)
{
    for (int glyph = 0; glyph < LATIN_GLYPHS; glyph++) {
        art->latin[glyph] = glyph_art(glyph);
    }
    for (int letter = 0; letter < COUNT_OF(art->letters); letter++) {
        art->letters[letter] = paint_of(sprite_colour((char)letter, RAMP_GREY, RAMP_GREY));
    }
    for (int i = 0; i < RAMP_COUNT * SHADES; i++) {
        art->ramps[i / SHADES][i % SHADES] = shade((enum ramp)(i / SHADES), i % SHADES);
    }
}

/* Starts at the pixel `at`, where `count` texels lie from `first` to `end`. */
static inline struct texel_axis axis_at(int at, int first, int end, int count, int stride,
                                        bool mirrored)
{
    int64_t step = ((int64_t)(end - first) << FRACTION_BITS) / count;
    int texel = (int)((((int64_t)(at - first + 1) << FRACTION_BITS) - UNDER_A_HALF - 1) / step);
    return (struct texel_axis){
        .end = (int64_t)(first - at) * (1 << FRACTION_BITS) + (texel + 1) * step + UNDER_A_HALF,
        .step = step,
        .offset = (mirrored ? count - 1 - texel : texel) * stride,
        .stride = mirrored ? -stride : stride,
    };
}

/* Lists the texels that show in the axis's first `length` pixels, and returns how many. */
static inline int axis_walk(struct texel_axis axis, int length, int *offsets, int *ends)
{
    int count = 0;
    for (int reached = 0; reached < length; axis.end += axis.step, axis.offset += axis.stride) {
        int end = (int)(axis.end >> FRACTION_BITS);
        offsets[count] = axis.offset;
        ends[count] = min_int(end, length);
        count += end > reached;
        reached = end;
    }
    return count;
}

/* Finds the texels in `box` of art of that size. */
static inline void find_texels(struct texels *texels, const struct screen_image *image,
                               struct box box, int width, int height, int stride)
{
    bool sideways = image->sideways;
    struct texel_axis x =
        axis_at(box.left, image->frame.left, image->frame.right, sideways ? height : width,
                sideways ? stride : 1, image->mirror_x);
    struct texel_axis y =
        axis_at(box.top, image->frame.top, image->frame.bottom, sideways ? width : height,
                sideways ? 1 : stride, image->mirror_y);
    texels->widest = (int)(x.step >> FRACTION_BITS) + 1;
    texels->column_count = axis_walk(x, box.right - box.left, texels->columns, texels->column_ends);
    texels->row_count = axis_walk(y, box.bottom - box.top, texels->rows, texels->row_ends);
}

static void paint_grid(const struct letter_grid *grid, const struct kernels *kernels,
                       struct patch *patch, struct box box, const struct screen_shape *projected)
{
    bool styled = projected->kind == SHAPE_SPRITE &&
                  (projected->shape->sprite.one_tone || !paint_is_opaque(projected->paint));
    struct texels texels;
    texels.letters = grid->letters;
    texels.paints = grid->paints;
    texels.styled = styled ? projected : NULL;
    find_texels(&texels, &projected->image, box, grid->width, grid->height, grid->stride);
    kernels->stretch(patch, box, &texels);
}

static void paint_sprite(struct image_art *art, const struct kernels *kernels, struct patch *patch,
                         struct box box, const struct screen_shape *projected)
{
    const struct shape_sprite *shape = &projected->shape->sprite;
    const struct sprite *sprite = shape->sprite;
    memcpy(&art->letters['1'], art->ramps[shape->ramp], sizeof art->ramps[0]);
    memcpy(&art->letters['5'], art->ramps[shape->second_ramp], sizeof art->ramps[0]);
    struct letter_grid grid = {sprite->width, sprite->height, sprite->width,
                               (const unsigned char *)sprite->pixels, art->letters};
    paint_grid(&grid, kernels, patch, box, projected);
}

/* Each of the low eight bits, as a byte of 0 or 1. */
static uint64_t bytes_of_bits(uint64_t bits)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t singled = (bits & 0xff) * ones & UINT64_C(0x8040201008040201);
    return (singled + 0x7f * ones) >> 7 & ones;
}

/* A glyph's letters are 0 for nothing, 1 for its shadow, and from 2 for the ink of each row. */
static void paint_glyph(const struct image_art *art, const struct kernels *kernels,
                        struct patch *patch, struct box box, const struct screen_shape *projected)
{
    const struct shape *shape = projected->shape;
    int number = projected->image.glyph;
    struct glyph_art glyph = number < LATIN_GLYPHS ? art->latin[number] : glyph_art(number);
    paint paints[2 + GLYPH_MOST_TEXELS] = {0, shape_paint(shape, shape->glyph.shadow)};
    uint64_t letters[GLYPH_MOST_TEXELS][GLYPH_MOST_TEXELS / 8];
    for (int row = 0; row < glyph.height; row++) {
        for (int x = 0; x < glyph.width; x += 8) {
            letters[row][x / 8] = bytes_of_bits(glyph.ink[row] >> x) * (2 + row) +
                                  bytes_of_bits(glyph.shadow[row] >> x);
        }
        paints[2 + row] = glyph_row_paint(projected, glyph.height > FONT_HEIGHT ? row / 2 : row);
    }
    struct letter_grid grid = {glyph.width, glyph.height, GLYPH_MOST_TEXELS,
                               (const unsigned char *)letters, paints};
    paint_grid(&grid, kernels, patch, box, projected);
}

_Static_assert(PATCH_WIDTH <= UINT8_MAX + 1, "each column of a patch needs a letter");

/* A row at a time, with a letter of its own for each texel. */
static void paint_bitmap(const struct kernels *kernels, struct patch *patch, struct box box,
                         const struct screen_shape *projected)
{
    const struct bitmap *bitmap = projected->shape->bitmap.bitmap;
    unsigned char letters[PATCH_WIDTH];
    paint paints[PATCH_WIDTH];
    struct texels all = {.letters = letters, .paints = paints};
    find_texels(&all, &projected->image, box, bitmap->width, bitmap->height, bitmap->width);
    struct texels line = all;
    line.row_count = 1;
    line.rows[0] = 0;
    for (int y = 0, done = 0; y < all.row_count; done = all.row_ends[y++]) {
        for (int x = 0; x < all.column_count; x++) {
            line.columns[x] = letters[x] = (unsigned char)x;
            paints[x] = bitmap->pixels[all.rows[y] + all.columns[x]];
        }
        line.row_ends[0] = all.row_ends[y] - done;
        kernels->stretch(
            patch, (struct box){box.left, box.top + done, box.right, box.top + all.row_ends[y]},
            &line);
    }
}

void image_paint(struct image_art *art, const struct kernels *kernels, struct patch *patch,
                 struct box box, const struct screen_shape *projected)
{
    if (projected->kind == SHAPE_SPRITE) {
        paint_sprite(art, kernels, patch, box, projected);
    } else if (projected->kind == SHAPE_GLYPH) {
        paint_glyph(art, kernels, patch, box, projected);
    } else {
        paint_bitmap(kernels, patch, box, projected);
    }
}
