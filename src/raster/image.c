#include "raster/image.h"

#include <string.h>

#define FRACTION_BITS 16
#define UNDER_A_HALF ((1 << (FRACTION_BITS - 1)) - 1)
#define GLYPH_STRIDE 8

/* Steps through the texels along one axis of the screen. A pixel shows the one at its centre. */
struct texel_axis {
    int64_t end,
        step; /* in pixels and their fractions: where this texel ends, and a texel's size */
    int offset, stride; /* in the art: of this texel, and to the next */
};

/* An image's art, as letters and what they stand for. */
struct bitmap {
    int width, height, stride;
    const unsigned char *letters;
    const paint *paints;
};

void image_art_init(struct image_art *art)
{
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++) {
        art->glyphs[glyph] = glyph_bitmap(glyph);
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

static void paint_bitmap(const struct bitmap *bitmap, const struct kernels *kernels,
                         struct patch *patch, struct box box, const struct screen_shape *projected)
{
    const struct screen_image *image = &projected->image;
    bool sideways = image->sideways;
    struct texel_axis x = axis_at(box.left, image->frame.left, image->frame.right,
                                  sideways ? bitmap->height : bitmap->width,
                                  sideways ? bitmap->stride : 1, image->mirror_x);
    struct texel_axis y = axis_at(box.top, image->frame.top, image->frame.bottom,
                                  sideways ? bitmap->width : bitmap->height,
                                  sideways ? 1 : bitmap->stride, image->mirror_y);
    bool styled = projected->kind == SHAPE_SPRITE &&
                  (projected->shape->sprite.one_tone || !paint_is_opaque(projected->paint));
    struct texels texels;
    texels.letters = bitmap->letters;
    texels.paints = bitmap->paints;
    texels.styled = styled ? projected : NULL;
    texels.widest = (int)(x.step >> FRACTION_BITS) + 1;
    texels.column_count = axis_walk(x, box.right - box.left, texels.columns, texels.column_ends);
    texels.row_count = axis_walk(y, box.bottom - box.top, texels.rows, texels.row_ends);
    kernels->stretch(patch, box, &texels);
}

static void paint_sprite(struct image_art *art, const struct kernels *kernels, struct patch *patch,
                         struct box box, const struct screen_shape *projected)
{
    const struct shape_sprite *shape = &projected->shape->sprite;
    const struct sprite *sprite = shape->sprite;
    memcpy(&art->letters['1'], art->ramps[shape->ramp], sizeof art->ramps[0]);
    memcpy(&art->letters['5'], art->ramps[shape->second_ramp], sizeof art->ramps[0]);
    struct bitmap bitmap = {sprite->width, sprite->height, sprite->width,
                            (const unsigned char *)sprite->pixels, art->letters};
    paint_bitmap(&bitmap, kernels, patch, box, projected);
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
    uint64_t ink = art->glyphs[shape->glyph.glyph];
    uint64_t shadow = glyph_shadow(shape->glyph.glyph, ink);
    paint paints[2 + FONT_HEIGHT] = {0, shape_paint(shape, shape->glyph.shadow)};
    uint64_t letters[FONT_HEIGHT];
    for (int row = 0; row < FONT_HEIGHT; row++, ink >>= GLYPH_STRIDE, shadow >>= GLYPH_STRIDE) {
        letters[row] = bytes_of_bits(ink) * (2 + row) + bytes_of_bits(shadow);
        paints[2 + row] = glyph_row_paint(projected, row);
    }
    struct bitmap bitmap = {glyph_width(shape->glyph.glyph), FONT_HEIGHT, GLYPH_STRIDE,
                            (const unsigned char *)letters, paints};
    paint_bitmap(&bitmap, kernels, patch, box, projected);
}

void image_paint(struct image_art *art, const struct kernels *kernels, struct patch *patch,
                 struct box box, const struct screen_shape *projected)
{
    if (projected->kind == SHAPE_SPRITE) {
        paint_sprite(art, kernels, patch, box, projected);
    } else {
        paint_glyph(art, kernels, patch, box, projected);
    }
}
