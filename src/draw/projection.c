#include "draw/projection.h"

#include "draw/glyph.h"
#include "draw/subpixel.h"

#define SUBPIXELS 64
#define FLASH_SHARE_OF_SCREEN 4 /* a flash covers more than one part in this many */

/* NaN gives the lower limit. */
static float clamp_pixels(float pixels)
{
    return pixels > -FARTHEST_PIXELS ? (pixels < FARTHEST_PIXELS ? pixels : FARTHEST_PIXELS)
                                     : -FARTHEST_PIXELS;
}

/* Rounds both ends of a span so that a whole length stays whole, and a sliver gets one pixel. */
static inline void snap(float start, float length, int *first, int *end)
{
    int from = (int)(clamp_pixels(start) * SUBPIXELS) + SUBPIXELS / 2;
    int to = from + (int)(clamp_pixels(length) * SUBPIXELS + 0.5f);
    *first = (from & -SUBPIXELS) / SUBPIXELS;
    *end = max_int((to & -SUBPIXELS) / SUBPIXELS, *first + (length > 0));
}

static struct box box_of(const struct viewport *viewport, struct rect area)
{
    struct box b;
    snap(viewport->origin.x + area.x * viewport->scale.x, area.w * viewport->scale.x, &b.left,
         &b.right);
    snap(viewport->origin.y + area.y * viewport->scale.y, area.h * viewport->scale.y, &b.top,
         &b.bottom);
    int width = viewport->width;
    int height = viewport->height;
    switch (viewport->rotate) {
    case 90:
        return (struct box){width - b.bottom, b.left, width - b.top, b.right};
    case 180:
        return (struct box){width - b.right, height - b.bottom, width - b.left, height - b.top};
    case 270:
        return (struct box){b.top, height - b.right, b.bottom, height - b.left};
    default:
        return b;
    }
}

static struct box clip_of(struct projection *projection, struct rect clip)
{
    struct rect last = projection->clip;
    if (clip.x != last.x || clip.y != last.y || clip.w != last.w || clip.h != last.h) {
        struct box screen = {0, 0, projection->viewport->width, projection->viewport->height};
        projection->clip = clip;
        projection->clip_box = box_intersection(box_of(projection->viewport, clip), screen);
    }
    return projection->clip_box;
}

static struct box project_image(const struct viewport *viewport, struct screen_shape *projected)
{
    bool flip_x = projected->kind == SHAPE_SPRITE && projected->shape->sprite.flip_x;
    bool flip_y = projected->kind == SHAPE_SPRITE && projected->shape->sprite.flip_y;
    int rotate = viewport->rotate;
    bool sideways = rotate == 90 || rotate == 270;
    projected->image = (struct screen_image){
        .frame = box_of(viewport, projected->shape->area),
        .sideways = sideways,
        .mirror_x = (sideways ? flip_y : flip_x) != (rotate == 90 || rotate == 180),
        .mirror_y = (sideways ? flip_x : flip_y) != (rotate == 180 || rotate == 270),
    };
    struct box frame = projected->image.frame;
    if (projected->kind == SHAPE_GLYPH) {
        projected->image.glyph =
            glyph_at_size(projected->shape->glyph.glyph,
                          min_int(frame.right - frame.left, frame.bottom - frame.top));
    }
    return frame;
}

/* A flash repaints the whole screen on every frame of its fade. One that dims must stay. */
static bool is_dropped_flash(const struct projection *projection,
                             const struct screen_shape *projected)
{
    if (projection->quality < QUALITY_NO_FLASHES || projected->kind != SHAPE_RECT ||
        paint_is_opaque(projected->paint)) {
        return false;
    }
    struct box b = projected->bounds;
    bool brightens =
        projected->shape->blend == BLEND_ADD || (projected->shape->colour & 0x808080u) != 0;
    int screen = projection->viewport->width * projection->viewport->height;
    return brightens && (b.right - b.left) * (b.bottom - b.top) > screen / FLASH_SHARE_OF_SCREEN;
}

struct projection projection_of(const struct viewport *viewport, enum quality_level quality)
{
    struct viewport bare = {.rotate = viewport->rotate, .scale = viewport->scale};
    struct vec diagonal = viewport_to_pixels(&bare, vec(1, 1));
    return (struct projection){
        .viewport = viewport,
        .quality = quality,
        .corner = viewport_to_pixels(viewport, vec(0, 0)),
        .pixels_x = viewport_to_pixels(&bare, vec(1, 0)),
        .pixels_y = viewport_to_pixels(&bare, vec(0, 1)),
        .unit_x = viewport_to_canvas(&bare, vec(1, 0)),
        .unit_y = viewport_to_canvas(&bare, vec(0, 1)),
        .scale = vec(fabsf(diagonal.x), fabsf(diagonal.y)),
        .pixel = 1 / sqrtf(viewport->scale.x * viewport->scale.y),
    };
}

static struct box project(const struct projection *projection, struct screen_shape *projected,
                          const struct draw_list *list, struct vec *corners)
{
    const struct shape *shape = projected->shape;
    switch (shape->kind) {
    case SHAPE_RECT:
        return box_of(projection->viewport, shape->area);
    case SHAPE_POLYGON:
        return subpixel_project_polygon(projection, projected, list->corners + shape->polygon.first,
                                        corners + shape->polygon.first);
    case SHAPE_STROKE:
        return subpixel_project_stroke(projection, projected);
    default:
        return project_image(projection->viewport, projected);
    }
}

const struct screen_shape *project_shape(struct screen_list *screen_list,
                                         struct projection *projection,
                                         const struct draw_list *list, int index)
{
    const struct shape *shape = &list->shapes[index];
    struct screen_shape *projected = &screen_list->shapes[index];
    projected->kind = shape->kind;
    projected->shape = shape;
    projected->paint = shape_paint(shape, shape->colour);
    projected->clip = clip_of(projection, shape->clip);
    projected->bounds = box_intersection(project(projection, projected, list, screen_list->corners),
                                         projected->clip);
    if (box_is_empty(projected->bounds) || is_dropped_flash(projection, projected)) {
        projected->bounds = NO_BOX;
    }
    return projected;
}

void project_list(struct screen_list *screen_list, const struct draw_list *list,
                  const struct viewport *viewport, enum quality_level quality)
{
    struct projection projection = projection_of(viewport, quality);
    screen_list->count = 0;
    for (int i = 0; i < list->shape_count; i++) {
        const struct screen_shape *projected = project_shape(screen_list, &projection, list, i);
        if (!box_is_empty(projected->bounds)) {
            screen_list->shapes[screen_list->count++] = *projected;
        }
    }
}
