#include "raster/plain.h"

#include "draw/glyph.h"
#include "draw/projection.h"

static paint over(paint background, paint p)
{
    background = paint_scale(background, 256 - paint_share(p));
    paint sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        sum |= (paint)min_int((int)(background >> shift & 0xff) + (int)(p >> shift & 0xff), 0xff)
               << shift;
    }
    return sum;
}

static int texel_along(int at, int first, int end, int count, bool mirrored)
{
    int texel = (2 * (at - first) + 1) * count / (2 * (end - first));
    return mirrored ? count - 1 - texel : texel;
}

/* Gives the column and the row in art of that size. */
static void texel_at(const struct screen_image *image, int x, int y, int size[2], int texel[2])
{
    int across = image->sideways;
    struct box frame = image->frame;
    texel[across] = texel_along(x, frame.left, frame.right, size[across], image->mirror_x);
    texel[!across] = texel_along(y, frame.top, frame.bottom, size[!across], image->mirror_y);
}

static paint glyph_at(const struct screen_shape *projected, const struct glyph_art *art, int x,
                      int y)
{
    int texel[2];
    texel_at(&projected->image, x, y, (int[]){art->width, art->height}, texel);
    if (art->ink[texel[1]] >> texel[0] & 1) {
        return glyph_row_paint(projected, texel[1] * FONT_HEIGHT / art->height);
    }
    bool shadow = art->shadow[texel[1]] >> texel[0] & 1;
    return shadow ? shape_paint(projected->shape, projected->shape->glyph.shadow) : 0;
}

static paint bitmap_at(const struct screen_shape *projected, int x, int y)
{
    const struct bitmap *bitmap = projected->shape->bitmap.bitmap;
    int texel[2];
    texel_at(&projected->image, x, y, (int[]){bitmap->width, bitmap->height}, texel);
    return bitmap->pixels[texel[1] * bitmap->width + texel[0]];
}

static paint sprite_at(const struct screen_shape *projected, int x, int y)
{
    const struct shape_sprite *style = &projected->shape->sprite;
    const struct sprite *sprite = style->sprite;
    int texel[2];
    texel_at(&projected->image, x, y, (int[]){sprite->width, sprite->height}, texel);
    char letter = sprite->pixels[texel[1] * sprite->width + texel[0]];
    colour c = sprite_colour(letter, style->ramp, style->second_ramp);
    if (style->one_tone) {
        return paint_is_opaque(c) ? projected->paint : 0;
    }
    return paint_scale(shape_paint(projected->shape, c), paint_share(projected->shape->colour));
}

static float slope_at(struct slope slope, int x, float y)
{
    return (float)x * slope.per_x + (y * slope.per_y + slope.at_origin);
}

static paint stroke_over(paint background, const struct screen_shape *projected, int x, int y)
{
    const struct screen_stroke *stroke = &projected->stroke;
    float row = (float)(y - y % stroke->rows) + (float)(stroke->rows - 1) / 2;
    float beyond = fabsf(slope_at(stroke->along, x, row)) - stroke->half_length;
    float distance = vec_length(vec(beyond > 0 ? beyond : 0, slope_at(stroke->across, x, row)));
    float depth = clamp_float(stroke->outer - fabsf(distance - stroke->radius), 0, STROKE_FADE);
    uint32_t share = (uint32_t)(depth * depth * stroke->opacity);
    return projected->shape->blend == BLEND_ADD ? over(background, paint_scale(stroke->hue, share))
                                                : paint_mix(background, stroke->hue, share);
}

static paint polygon_at(const struct screen_shape *projected, struct vec centre)
{
    bool inside = false;
    for (int i = 0, last = projected->polygon.count - 1; i < projected->polygon.count; last = i++) {
        struct vec a = projected->polygon.corners[i];
        struct vec b = projected->polygon.corners[last];
        inside ^= (a.y > centre.y) != (b.y > centre.y) &&
                  centre.x < a.x + (centre.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside ? projected->paint : 0;
}

static paint shape_over(paint background, const struct screen_shape *projected,
                        const struct glyph_art *art, int x, int y)
{
    switch (projected->kind) {
    case SHAPE_RECT:
        return over(background, projected->paint);
    case SHAPE_SPRITE:
        return over(background, sprite_at(projected, x, y));
    case SHAPE_GLYPH:
        return over(background, glyph_at(projected, art, x, y));
    case SHAPE_BITMAP:
        return over(background, bitmap_at(projected, x, y));
    case SHAPE_POLYGON:
        return over(background, polygon_at(projected, vec((float)x + 0.5f, (float)y + 0.5f)));
    default:
        return stroke_over(background, projected, x, y);
    }
}

/* The bounds of strokes and polygons are under test too, so it looks some way past them. */
static void draw_shape(const struct screen_shape *projected, struct picture picture)
{
    struct glyph_art art = glyph_art(projected->kind == SHAPE_GLYPH ? projected->image.glyph : 0);
    int past = projected->kind == SHAPE_STROKE || projected->kind == SHAPE_POLYGON ? 4 : 0;
    struct box b = projected->bounds;
    b = box_intersection((struct box){b.left - past, b.top - past, b.right + past, b.bottom + past},
                         projected->clip);
    for (int y = b.top; y < b.bottom; y++) {
        for (int x = b.left; x < b.right; x++) {
            picture.pixels[y * picture.stride + x] =
                shape_over(picture_at(picture, x, y), projected, &art, x, y);
        }
    }
}

void plain_draw(const struct draw_list *list, const struct viewport *viewport,
                struct picture picture)
{
    static struct screen_list screen_list;
    for (int i = 0; i < picture.stride * picture.height; i++) {
        picture.pixels[i] = INK;
    }
    project_list(&screen_list, list, viewport, QUALITY_FULL);
    for (int i = 0; i < screen_list.count; i++) {
        draw_shape(&screen_list.shapes[i], picture);
    }
}
